// Run by `chargeline site` under Node: node site_prepare.mjs RUNTIME PACKAGES
// Bytecode and a snapshot of memory belong to one build of Python, so the site's own must make them.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote the line at fault, which in Pyodide is the whole of a minified file.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [runtime, packages] = process.argv.slice(2);
/** @param {string} name */
const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf-8");
// Node would not take a `.js` file for a module here.
const { PACKAGES, startPython } = await import(
  `data:text/javascript,${encodeURIComponent(beside("./static/offline/python.js"))}`
);

function layOut(system) {
  system.mkdir(PACKAGES);
  system.mount(system.filesystems.NODEFS, { root: packages }, PACKAGES);
  const libraries = readdirSync(packages, { recursive: true }).filter((name) =>
    name.endsWith(".so"),
  );
  return libraries.sort().map((name) => `${PACKAGES}/${name.replaceAll(sep, "/")}`);
}

async function python(options) {
  const pyodide = await startPython(`${pathToFileURL(runtime)}/`, layOut, {
    indexURL: `${runtime}/`,
    ...options,
  });
  pyodide.runPython(beside("./site_prepare.py"));
  return pyodide;
}

const [first, stdlib] = [await python({}), join(runtime, "python_stdlib.zip")];
first.FS.writeFile("stdlib.zip", readFileSync(stdlib));
first.runPython("compile_what_is_imported('stdlib.zip')");
writeFileSync(stdlib, first.FS.readFile("stdlib.zip"));

const second = await python({ _makeSnapshot: true });
second.runPython("warm_up()");
writeFileSync(join(runtime, "snapshot"), second.makeMemorySnapshot());
