// Loads Pyodide and chargeline, telling the page how far it has got, and then answers calls.

const PACKAGES = "/packages";
// Starting follows the download, and takes about this share of the wait.
const STARTING = 0.2;

/** @param {string} name */
const address = (name) => new URL(`../python/${name}`, import.meta.url).href;

/** @param {string} name @param {(bytes: number) => void} count */
async function download(name, count) {
  const response = await fetch(address(name));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** @param {Blob} archive */
const unpacked = async (archive) =>
  new Uint8Array(
    await new Response(archive.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );

async function start() {
  /** @type {{sizes: Record<string, number>, packages: [string, number][]}} */
  const { sizes, packages } = await (await fetch(address("contents.json"))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    postMessage({ share: Math.round((100 * (1 - STARTING) * loaded) / total) / 100 });
  }
  // Pyodide fetches its own files again, from the cache: it has no progress of its own.
  const downloads = Object.keys(sizes).map(async (name) => [name, await download(name, count)]);
  /** @type {Record<string, Blob>} */
  const files = Object.fromEntries(await Promise.all(downloads));
  postMessage({ share: 1 - STARTING, fetched: true });

  const { loadPyodide } = await import(address("pyodide.mjs"));
  const [pyodide, contents] = await Promise.all([
    loadPyodide({ indexURL: address(""), env: { PYTHONHASHSEED: "0", PYTHONPATH: PACKAGES } }),
    unpacked(files["packages.bin"]),
  ]);
  let offset = 0;
  for (const [name, size] of packages) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, contents.subarray(offset, (offset += size)), { canOwn: true });
  }
  // Python looked for the folder before it was there.
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide.pyimport("chargeline.service.browser").reply;
}

/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

start().then((reply) => {
  onmessage = ({ data }) => {
    try {
      postMessage({ answer: reply(data.command, data.body) });
    } catch (error) {
      fail(error);
    }
  };
  postMessage({ share: 1 });
}, fail);
