// Vite lists the licenses of the JavaScript that it bundles. This adds those of all else on the site.
import { appendFileSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Plugin } from "vite";

export const licensesFile = "licenses.txt";

export function otherLicenses(): Plugin {
  const here = (path: string): string => resolve(import.meta.dirname, path);
  return {
    name: "tercet-licenses",
    writeBundle({ dir = "." }) {
      const emscripten = dirname(realpathSync(here("../../.tools/emscripten/bin/em++")));
      const files = {
        "tercet (MIT)": here("../../LICENSE"),
        "The font Outfit (OFL-1.1)": here("node_modules/@fontsource-variable/outfit/LICENSE"),
        "Emscripten's runtime (MIT)": join(emscripten, "LICENSE"),
        "musl (MIT)": join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
        "libc++ (Apache-2.0 WITH LLVM-exception)": join(
          emscripten,
          "system/lib/libcxx/LICENSE.TXT",
        ),
      };
      for (const [title, file] of Object.entries(files))
        appendFileSync(join(dir, licensesFile), `\n## ${title}\n\n${readFileSync(file, "utf8")}`);
    },
  };
}
