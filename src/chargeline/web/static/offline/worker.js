// Loads Pyodide and chargeline, telling the page how far it has got, and then answers calls.

const PACKAGES = "/packages";
// Starting follows the download, and takes about this share of the wait.
const STARTING = 0.2;
// Calls come in bursts, so each step of warming up waits for a pause this long.
const PAUSE_MS = 150;

/** @param {string} name */
const address = (name) => new URL(`../python/${name}`, import.meta.url).href;

/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

const plainFetch = fetch;
/** @type {Promise<{bytes: number, archives: Record<string, [string, number][]>}>} */
const contents = plainFetch(address("contents.json")).then((response) => response.json());
let [loaded, shown] = [0, 0];

/** @param {Response} response */
async function count(response) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const [{ bytes }, reader] = [await contents, response.body.getReader()];
  for (let chunk; (chunk = (await reader.read()).value);) {
    loaded += chunk.length;
    // In twentieths, since each message has the page drawn again.
    const share = Math.round(20 * (1 - STARTING) * Math.min(1, loaded / bytes)) / 20;
    if (share > shown) postMessage({ share: (shown = share) });
  }
}

// Pyodide tells no progress, and waits for ever for a file that fails, so every fetch is watched.
self.fetch = (...request) => {
  const coming = plainFetch(...request);
  coming.then((response) => count(response.clone())).catch(fail);
  return coming;
};

/** @param {string} name */
async function fetchArchive(name) {
  const { body } = await fetch(address(name));
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/** @param {any} FS Emscripten's file system. @param {string} name @param {Uint8Array} archive One file after another. */
async function layOut(FS, name, archive) {
  let [offset, made] = [0, ""];
  for (const [file, size] of (await contents).archives[name]) {
    const path = `${PACKAGES}/${file}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree((made = folder));
    FS.writeFile(path, archive.subarray(offset, (offset += size)), { canOwn: true });
  }
}

/** Whether a call brings a file's bytes or may ask for some. @param {{command: string, body: string}} call */
const handlesBytes = ({ command, body }) =>
  command === "export" || command === "import" || body.includes('"base64":');

async function start() {
  const archive = fetchArchive("packages.bin");
  // Pyodide would ask for its second script only once the first had come.
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(name)));
  scripts[1].catch(fail);
  const { loadPyodide } = await scripts[0];
  const pyodide = await loadPyodide({
    indexURL: address(""),
    env: { PYTHONHASHSEED: "0", PYTHONPATH: PACKAGES },
    /** @param {unknown} FS */
    fsInit: async (FS) => layOut(FS, "packages.bin", await archive),
  });
  const { reply, warm_up } = pyodide.pyimport("chargeline.service.browser");
  const warming = warm_up();
  let pause = setTimeout(warmUp, PAUSE_MS);

  function warmUp() {
    if (warming.next().done) postMessage({ warm: true });
    else pause = setTimeout(warmUp, PAUSE_MS);
  }

  /** @type {Promise<void> | undefined} */
  let fileReaders;
  async function addFileReaders() {
    await layOut(pyodide.FS, "files.bin", await fetchArchive("files.bin"));
    pyodide.pyimport("importlib").invalidate_caches();
  }

  /** @param {{command: string, body: string}} call */
  async function answer(call) {
    clearTimeout(pause);
    if (handlesBytes(call)) await (fileReaders ??= addFileReaders());
    postMessage({ answer: reply(call.command, call.body) });
    pause = setTimeout(warmUp, PAUSE_MS);
  }

  onmessage = ({ data }) => answer(data).catch(fail);
  postMessage({ listening: true });
}

// An error in warming up reaches the page as the worker's `error` event.
start().catch(fail);
