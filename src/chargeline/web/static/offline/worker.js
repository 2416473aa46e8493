// Loads Pyodide and chargeline, telling the page how far it has got, and then answers calls.

// Compiling and importing follow the download, and take about this share of the wait.
const STARTING = 0.3;

/** @param {string} path From the site's root. */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count) {
  const response = await fetch(address(path));
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function start() {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch(address("engine/sizes.json"))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded += bytes;
    postMessage({ share: Math.round((100 * (1 - STARTING) * loaded) / total) / 100 });
  };
  // Pyodide fetches its own files again, from the cache: it has no progress of its own.
  const [packages] = await Promise.all(Object.keys(sizes).map((path) => download(path, count)));

  const { loadPyodide } = await import(address("engine/pyodide.mjs"));
  const pyodide = await loadPyodide({ indexURL: address("engine/") });
  postMessage({ share: 1 - STARTING / 2, fetched: true });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(packages, "zip", { extractDir });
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
