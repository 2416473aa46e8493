// Run by `chargeline site` under Node: node prepare.mjs RUNTIME PACKAGES LATE...
// Bytecode belongs to one build of Python, so the site's own must make it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote the line at fault, which in Pyodide is the whole of a minified file.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [runtime, packages, ...late] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: `${runtime}/`,
  env: {
    // With hashing fixed, the same sources give the same bytecode.
    PYTHONHASHSEED: "0",
    // A traceback keeps its lines. Its columns would only add to the download.
    PYTHONNODEBUGRANGES: "1",
    PYTHONPATH: "/packages",
    PYTHONDONTWRITEBYTECODE: "1",
  },
  async fsInit(FS) {
    for (const [name, root] of Object.entries({ runtime, packages })) {
      FS.mkdir(`/${name}`);
      FS.mount(FS.filesystems.NODEFS, { root }, `/${name}`);
    }
  },
});
const script = readFileSync(new URL("./prepare.py", import.meta.url), "utf-8");
pyodide.runPython(script);
pyodide.globals.get("prepare")(...late);
