// Writes the service worker, with the list of built files and a hash of their contents.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "vite";

export function offline(): Plugin {
  return {
    name: "tercet-offline",
    writeBundle({ dir = "." }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const build = { hash: hash.digest("hex").slice(0, 16), files };
      const source = readFileSync(join(import.meta.dirname, "service-worker.js"), "utf8");
      writeFileSync(
        join(dir, "service-worker.js"),
        `const build = ${JSON.stringify(build)};\n${source}`,
      );
    },
  };
}
