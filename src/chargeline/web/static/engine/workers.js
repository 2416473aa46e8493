// The offline site's engine: Python in one worker for quick calls, and in another for searches.

// A search that nobody waits for is given so long to finish, and then its Python is started anew.
const PATIENCE_MS = 1000;

/**
 * @typedef {object} Call
 * @property {string} command
 * @property {string} body
 * @property {AbortSignal} signal
 * @property {(answer: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** One Python, and the calls that wait for it. A stale call is dropped before it starts. */
class Python {
  /** @param {(status: EngineStatus) => void} report @param {() => void} fetched Called once its files have come. */
  constructor(report, fetched) {
    this.report = report;
    this.fetched = fetched;
    /** @type {Call[]} */
    this.waiting = [];
    /** @type {Call | null} */
    this.running = null;
    /** @type {Worker | null} */
    this.worker = null;
    this.ready = false;
  }

  start() {
    if (this.worker) return;
    this.worker = new Worker(new URL("../offline/worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => this.fail(event.message);
    this.worker.onmessage = ({ data }) => {
      if (data.failed) return this.fail(data.failed);
      if (data.fetched) this.fetched();
      if (data.answer) {
        this.running?.resolve(JSON.parse(data.answer));
        this.running = null;
      } else {
        this.ready = data.share === 1;
        this.report({ state: this.ready ? "ready" : "loading", share: data.share });
      }
      this.next();
    };
  }

  /** @param {Call} call */
  add(call) {
    this.waiting.push(call);
    this.start();
    this.next();
  }

  next() {
    while (this.ready && !this.running && this.waiting.length) {
      const call = /** @type {Call} */ (this.waiting.shift());
      if (call.signal.aborted) {
        call.resolve(null);
      } else {
        this.running = call;
        this.worker?.postMessage({ command: call.command, body: call.body });
      }
    }
  }

  /** Python cannot be interrupted in a worker, so it is stopped. @param {Call} call */
  abandon(call) {
    if (this.running !== call) return;
    this.worker?.terminate();
    call.resolve(null);
    Object.assign(this, { worker: null, ready: false, running: null });
    this.start();
  }

  /**
   * The next call starts a new worker.
   * @param {string} cause
   */
  fail(cause) {
    this.worker?.terminate();
    for (const call of [this.running, ...this.waiting]) call?.reject(new Error(cause));
    Object.assign(this, { worker: null, ready: false, running: null, waiting: [] });
    this.report({ state: "down", share: 0 });
  }
}

/**
 * @param {Set<string>} searches The commands that may run long.
 * @param {(status: EngineStatus) => void} report
 * @returns {Send}
 */
export function startWorkers(searches, report) {
  const searcher = new Python(
    () => {},
    () => {},
  );
  // Only then, so that the second finds the engine's files in the browser's cache.
  const quick = new Python(report, () => searcher.start());
  quick.start();
  return (command, body, signal) =>
    new Promise((resolve, reject) => {
      const python = searches.has(command) ? searcher : quick;
      const call = { command, body, signal, resolve, reject };
      if (python === searcher)
        signal.onabort = () => setTimeout(() => python.abandon(call), PATIENCE_MS);
      python.add(call);
    });
}
