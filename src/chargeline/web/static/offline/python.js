// Starting Pyodide in the same way as the site is built and as it is opened, so that a snapshot of
// its memory from the first fits the second.

export const PACKAGES = "/packages";
const TABLE_BLOCK = 1024;

/**
 * A snapshot holds no native library's code, so those are loaded before anything has been
 * allocated. They then lie at the same addresses each time.
 * @param {string} runtime The address of Pyodide's folder.
 * @param {(files: any) => string[]} layOut Puts our packages in the file system, and names their native libraries.
 * @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean, indexURL?: string}} options
 */
export async function startPython(runtime, layOut, options) {
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  /** @type {any} */
  let module;
  // CPython calls C through a trampoline that only newer browsers can have. It takes a place in the
  // table of functions, and its address is in memory, so neither may be left to the snapshot.
  let trampoline = 0;
  const address = () =>
    (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;

  /** @param {any} settings Emscripten makes this object the module. */
  async function createPyodideModule(settings) {
    module = settings;
    settings.preRun.push(() => {
      trampoline = module.HEAP32[address()];
      module.HEAP32[address()] = 0;
      module.wasmTable.grow(TABLE_BLOCK - (module.wasmTable.length % TABLE_BLOCK));
      for (const path of layOut(settings.FS)) {
        const [code, flags] = [settings.FS.readFile(path), { global: false, nodelete: true }];
        settings.preloadedWasm[path] = settings.loadWebAssemblyModule(code, flags, path, {});
      }
    });
    await create(settings);
    if (options._loadSnapshot) module.growMemory(options._loadSnapshot.length);
    return module;
  }
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: PACKAGES };
  const pyodide = await loadPyodide({ indexURL: runtime, env, createPyodideModule, ...options });
  if (!options._makeSnapshot) module.HEAP32[address()] = trampoline;
  return pyodide;
}
