import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serveSite, siteFolder } from "./support/server.ts";
import { test } from "./support/set-page.ts";
import { expect } from "./support/test.ts";

test("the SET page is under 250 kB compressed, from its own host", async ({
  set,
  page,
  baseURL,
}) => {
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  await page.goto("./");
  await set.button("Play SET").click();
  await expect(set.cards).toHaveCount(12);
  await page.evaluate(() => document.fonts.ready.then(() => null));

  const files = [...addresses].map((address) => address.replace(`${baseURL}`, "") || "index.html");
  expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringMatching(/\/set-/)]);
  const sizes = files.map((file) => gzipSync(readFileSync(join(siteFolder, file))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test("a failed download says what to do", async ({ page, pageErrors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Check the connection and reload");
  await page.unrouteAll();
  await page.route("**/Tutorial-*.js", (route) => route.abort());
  await page.reload();
  await page.getByRole("button", { name: "Learn in a minute" }).click();
  await expect(page.getByRole("alert")).toContainText("That screen could not be loaded");
  pageErrors.length = 0;
});

test("the licenses are linked and name the font, and iOS has an icon", async ({ page }) => {
  await page.goto("./");
  const icon = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  expect((await page.request.get(`${icon}`)).headers()["content-type"]).toBe("image/png");
  const licenses = await page.getByRole("link", { name: "Licenses" }).getAttribute("href");
  const text = await (await page.request.get(`${licenses}`)).text();
  expect(text).toMatch(/## preact.*SIL OPEN FONT LICENSE.*## musl/s);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site works with its server gone, after one visit", async ({ set, page }) => {
    const site = await serveSite();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    await page.goto(`${site.url}index.html?from=a-friend#seed=11`);
    await expect(set.cards).toHaveCount(12);
    await set.pickSet();
    await page.reload();
    await expect(set.counter("Score")).toHaveText("12");
    await set.button("Home").click();
    await page.getByRole("radio", { name: "ProSet" }).check();
    await set.button("Learn in a minute").click();
    await expect(page.getByRole("figure")).toHaveCount(3);
    await set.button("Close").click();
    await set.button(/^Sprint/).click();
    await expect(set.cards).toHaveCount(7);
    await set.button("Home").click();
    await page.getByRole("link", { name: /^The card table/ }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Klondike");
  });

  test("a new build takes over once the old one's tabs are closed", async ({ page }) => {
    const folder = test.info().outputPath("site");
    const edit = (file: string, old: string, text: string): void =>
      writeFileSync(
        join(folder, file),
        readFileSync(join(folder, file), "utf8").replace(old, text),
      );
    cpSync(siteFolder, folder, { recursive: true });
    const site = await serveSite(folder);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    edit("index.html", "<title>", "<title>New ");
    edit("service-worker.js", '"hash":"', '"hash":"new');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);
    await page.reload();
    await expect(page).toHaveTitle(/^tercet/);
    await expect
      .poll(async () => {
        await page.goto("about:blank");
        await page.goto(site.url);
        return page.title();
      })
      .toMatch(/^New/);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    await site.close();
  });
});
