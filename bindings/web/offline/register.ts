/** Makes the whole site work offline. `siteRoot` is its top folder, relative to this page. */
export function keepOffline(siteRoot: "./" | "../"): void {
  if (!import.meta.env.PROD) return;
  // Plain HTTP and blocked storage have no service workers; the page still works online.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(`${siteRoot}service-worker.js`))
    .catch((error: unknown) => console.info("tercet will not work offline here:", error));
}
