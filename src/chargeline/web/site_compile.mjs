// Run by `chargeline site` under Node: node site_compile.mjs ENGINE SCRIPT
// Bytecode belongs to one Python version, so the site's own Pyodide must write it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [engine, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(engine, "pyodide.mjs")).href);
// With hashing fixed, the same sources give the same bytecode.
const pyodide = await loadPyodide({ indexURL: `${engine}/`, env: { PYTHONHASHSEED: "0" } });
const archives = ["packages.zip", "python_stdlib.zip"];
for (const name of archives) pyodide.FS.writeFile(name, readFileSync(join(engine, name)));
pyodide.runPython(readFileSync(script, "utf-8"));
const compiled = archives.map((name) => pyodide.FS.readFile(name));
archives.forEach((name, i) => writeFileSync(join(engine, name), compiled[i]));
