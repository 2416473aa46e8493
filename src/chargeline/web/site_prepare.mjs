// Run by `chargeline site` under Node: node site_prepare.mjs RUNTIME PACKAGES
// Bytecode and a snapshot of memory belong to one build of Python, so the site's own must make them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const script = readFileSync(new URL("./site_prepare.py", import.meta.url), "utf-8");

async function python(options) {
  const pyodide = await loadPyodide({
    indexURL: `${runtime}/`,
    env: { PYTHONHASHSEED: "0" },
    ...options,
  });
  pyodide.mountNodeFS(pyodide.runPython("import site; site.getsitepackages()[0]"), packages);
  pyodide.runPython(script);
  return pyodide;
}

const first = await python({});
const modules = first.runPython("modules_for_first_answers()");
const stdlib = join(runtime, "python_stdlib.zip");
first.FS.writeFile("stdlib.zip", readFileSync(stdlib));
first.runPython("compile_what_is_imported('stdlib.zip')");
writeFileSync(stdlib, first.FS.readFile("stdlib.zip"));

const second = await python({ _makeSnapshot: true });
second.runPython(`import_for_snapshot(${JSON.stringify(modules)})`);
writeFileSync(join(runtime, "snapshot"), second.makeMemorySnapshot());
