import { resolve } from "node:path";
import { preview } from "vite";

export const projectRoot = resolve(import.meta.dirname, "../../../..");
export const siteFolder = resolve(projectRoot, "build/site");

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves a built site on a free loopback port, under a sub-path as a project's pages would be. */
export async function serveSite(folder = siteFolder): Promise<Site> {
  const server = await preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    base: "/games/tercet/",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error("the test server has no address");
  return { url, close: () => server.close() };
}
