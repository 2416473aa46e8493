// Run by `chargeline site` under Node: node site_prepare.mjs RUNTIME PACKAGES
// Bytecode belongs to one build of Python, so the site's own must make it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote the line at fault, which in Pyodide is the whole of a minified file.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [runtime, packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// With hashing fixed, the same sources give the same bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONPATH: "/packages" };
const pyodide = await loadPyodide({ indexURL: `${runtime}/`, env });
pyodide.mountNodeFS(env.PYTHONPATH, packages);

const stdlib = join(runtime, "python_stdlib.zip");
pyodide.FS.writeFile("stdlib.zip", readFileSync(stdlib));
pyodide.runPython(readFileSync(new URL("./site_prepare.py", import.meta.url), "utf-8"));
pyodide.runPython("compile_what_is_imported('stdlib.zip')");
writeFileSync(stdlib, pyodide.FS.readFile("stdlib.zip"));
