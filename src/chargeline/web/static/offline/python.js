// Starting Pyodide in the same way as the site is built and as it is opened, so that a snapshot of
// its memory from the first fits the second.

export const PACKAGES = "/packages";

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
  /** @param {any} settings Emscripten makes this object the module. */
  async function createPyodideModule(settings) {
    settings.preRun.push(() => {
      for (const path of layOut(settings.FS)) {
        const [code, flags] = [settings.FS.readFile(path), { global: false, nodelete: true }];
        settings.preloadedWasm[path] = settings.loadWebAssemblyModule(code, flags, path, {});
      }
    });
    const module = await create(settings);
    if (options._loadSnapshot) module.growMemory(options._loadSnapshot.length);
    return module;
  }
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: PACKAGES };
  return loadPyodide({ indexURL: runtime, env, createPyodideModule, ...options });
}
