import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { licensesFile, otherLicenses } from "./licenses.ts";
import { offline } from "./offline/plugin.ts";

const here = (path: string): string => resolve(import.meta.dirname, path);

export default defineConfig({
  // Relative addresses let the built folder live under any path.
  base: "./",
  appType: "mpa",
  plugins: [otherLicenses(), offline()],
  // The court cards come as React components, which need only its createElement.
  resolve: { alias: { "@wasm": here("../../build/wasm"), react: "preact" } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: here("../../build/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: licensesFile },
    rolldownOptions: { input: [here("index.html"), here("table/index.html")].filter(existsSync) },
  },
});
