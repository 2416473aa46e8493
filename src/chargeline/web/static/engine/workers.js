// The offline site's engine: Python in one worker for quick calls, and in another for searches.

// A search that nobody waits for is given so long to finish, and then its Python is started anew.
// Until a Python is warm, the search may only be importing, and a new start would repeat that.
const PATIENCE_MS = { warm: 1000, cold: 8000 };
// Their answers depend only on the language, so `chargeline site` saves them as files.
const SAVED = new Set(["abilities", "examples", "vocabulary"]);

/**
 * @typedef {object} Call
 * @property {string} command
 * @property {string} body
 * @property {AbortSignal} signal
 * @property {(answer: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @type {EngineStatus} */
let status = { state: "loading", share: 0 };
/** @type {((status: EngineStatus) => void) | null} */
let listener = null;

/** The progress of a Python that starts after another is not shown. @param {EngineStatus} next */
function report(next) {
  if (next.state === "loading" && next.share < status.share) return;
  status = next;
  listener?.(status);
}

/** One Python, and the calls that wait for it. A stale call is dropped before it starts. */
class Python {
  /** @param {() => void} [whenWarm] */
  constructor(whenWarm) {
    this.whenWarm = whenWarm;
    /** @type {Call[]} */
    this.waiting = [];
    /** @type {Call | null} */
    this.running = null;
    /** @type {Worker | null} */
    this.worker = null;
    this.listening = false;
    this.warm = false;
  }

  start() {
    if (this.worker) return;
    this.worker = new Worker(new URL("../offline/worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => this.fail(event.message);
    this.worker.onmessage = ({ data }) => {
      if (data.failed) return this.fail(data.failed);
      if (data.share) report({ state: "loading", share: data.share });
      if (data.answer || data.warm) report({ state: "ready", share: 1 });
      if (data.listening) this.listening = true;
      if (data.warm) {
        this.warm = true;
        this.whenWarm?.();
      }
      if (data.answer) {
        this.running?.resolve(JSON.parse(data.answer));
        this.running = null;
      }
      this.next();
    };
  }

  stop() {
    this.worker?.terminate();
    Object.assign(this, { worker: null, listening: false, warm: false, running: null });
  }

  /** @param {Call} call */
  add(call) {
    this.waiting.push(call);
    this.start();
    this.next();
  }

  next() {
    while (this.listening && !this.running && this.waiting.length) {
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
    const restart = () => {
      if (this.running !== call) return;
      call.resolve(null);
      this.stop();
      this.start();
    };
    setTimeout(restart, PATIENCE_MS[this.warm ? "warm" : "cold"]);
  }

  /** The next call starts a new worker. @param {string} cause */
  fail(cause) {
    for (const call of [this.running, ...this.waiting.splice(0)]) call?.reject(new Error(cause));
    this.stop();
    report({ state: "down", share: 0 });
  }
}

// Two that start together slow each other. The second waits until it is needed or the first is warm.
const second = new Python();
const first = new Python(() => second.start());
/** The first takes the kind of call that comes first. @type {boolean | undefined} */
let firstSearches;

export const startFirst = () => first.start();

/** @param {string} command @param {string} lang */
async function savedAnswer(command, lang) {
  const answer = await (await fetch(`answers/${command}.${lang}.json`)).json();
  // The page takes a fetch that fails for an engine that is down, until it is told again.
  report(status);
  return answer;
}

/**
 * @param {Set<string>} searches The commands that may run long.
 * @param {(status: EngineStatus) => void} onStatus
 * @returns {Send}
 */
export function startWorkers(searches, onStatus) {
  listener = onStatus;
  startFirst();
  return (command, body, signal) => {
    if (status.state === "down") {
      report(first.listening ? { state: "ready", share: 1 } : { state: "loading", share: 0 });
      startFirst();
    }
    if (SAVED.has(command)) {
      const { lang = "en", ...more } = JSON.parse(body);
      if (!Object.keys(more).length) return savedAnswer(command, lang);
    }
    const isSearch = searches.has(command);
    firstSearches ??= isSearch;
    // A quick call is for a table, whose odds will soon be asked for.
    if (!isSearch) second.start();
    const python = isSearch === firstSearches ? first : second;
    return new Promise((resolve, reject) => {
      const call = { command, body, signal, resolve, reject };
      if (isSearch) signal.onabort = () => python.abandon(call);
      python.add(call);
    });
  };
}
