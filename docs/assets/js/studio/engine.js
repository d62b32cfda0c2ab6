// The Python package, in a worker: see gametree/studio/worker.js and answers.py.

/**
 * @typedef {object} Status
 * @property {"loading" | "ready" | "slow" | "stuck" | "failed"} phase
 * @property {number} loaded the share of its files that has arrived
 * @property {string} failure why it cannot run, and what to do
 */
/**
 * @typedef {object} Problem see gametree/studio/problems.py
 * @property {string} words
 * @property {string} field
 * @property {number} line
 * @property {number} column
 * @property {import("constants").Offer[]} [offers]
 */

const SLOW = 600, STUCK = 3000; // milliseconds of work on one request
const BROWSERS = "Use a current Chrome, Edge, Firefox or Safari. The explorer works in older ones.";
/** @type {Status} */
export const STARTING = { phase: "loading", loaded: 0, failure: "" };

/** @param {string} words @returns {{problem: Problem}} */
export function refusal(words) {
  return { problem: { words, field: "", line: 0, column: 0 } };
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** The first is being worked on. @type {{request: string, resolve: (answer: any) => void}[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];
  /** The engine's files by name, each as an address in memory. @type {Record<string, string>} */
  #copies = {};
  #status = STARTING;
  #onStatus;

  /** @param {(status: Status) => void} onStatus */
  constructor(onStatus) {
    this.#onStatus = onStatus;
  }

  start() {
    const obstacle = whyItCannotRun();
    if (obstacle) return this.#fail(obstacle);
    this.#report(STARTING);
    const script = this.#copies["worker.js"] ?? "assets/studio/worker.js";
    this.#worker = new Worker(script, { type: "module", name: JSON.stringify(this.#copies) });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#hear({ failure: "its script did not run" });
  }

  /** Answers come in the order of the requests. One that has gone wrong has a `problem`.
   * @param {object} request @returns {Promise<any>} */
  ask(request) {
    if (this.#status.failure) return Promise.resolve(refusal("That needs the engine."));
    return new Promise((resolve) => {
      this.#waiting.push({ request: JSON.stringify(request), resolve });
      if (this.#waiting.length === 1 && this.#status.phase === "ready") this.#next();
    });
  }

  /** Only a new worker ends an endless loop. @param {string} why for those who are waiting */
  restart(why) {
    this.#end(why);
    this.start();
  }

  /** @param {Record<string, any>} message */
  #hear({ loaded, file, copy, answer, crash, failure }) {
    if (loaded) this.#report({ loaded: Math.min(loaded, 1) });
    else if (file) this.#copies[file] = URL.createObjectURL(copy);
    else if (failure) this.#fail(failureWords(failure));
    else if (crash) this.restart(`The engine could not do that (${crash}). Try a smaller tree.`);
    else {
      if (answer) this.#waiting.shift()?.resolve(JSON.parse(answer));
      this.#next();
    }
  }

  #next() {
    this.#timers.splice(0).forEach(clearTimeout);
    if (this.#waiting.length) {
      this.#worker?.postMessage(this.#waiting[0].request);
      this.#timers.push(
        setTimeout(() => this.#report({ phase: "slow" }), SLOW),
        setTimeout(() => this.#report({ phase: "stuck" }), STUCK),
      );
    }
    if (this.#status.phase !== "ready") this.#report({ phase: "ready" });
  }

  /** @param {string} why */
  #end(why) {
    this.#worker?.terminate();
    this.#timers.splice(0).forEach(clearTimeout);
    for (const { resolve } of this.#waiting.splice(0)) resolve(refusal(why));
  }

  /** @param {string} failure */
  #fail(failure) {
    this.#end("That needs the engine.");
    this.#report({ phase: "failed", failure });
  }

  /** @param {Partial<Status>} change */
  #report(change) {
    this.#status = { ...this.#status, ...change };
    this.#onStatus(this.#status);
  }
}

function whyItCannotRun() {
  if (location.protocol === "file:") {
    return "The studio cannot draw when it is opened from a disk, as browsers start its engine " +
      "only from a server. Open this page where the site is published, or put its folder on any " +
      "web server. The explorer works from a disk.";
  }
  if (!["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in self)) {
    return `This browser is too old for the studio, or has WebAssembly switched off. ${BROWSERS}`;
  }
  if (self.origin === "null") {
    return "This frame's sandbox keeps the engine from starting. It needs allow-same-origin.";
  }
  return "";
}

/** @param {string} cause */
function failureWords(cause) {
  if (cause === "absent") {
    return "This copy of the site was built without the studio's engine. Whoever publishes it " +
      "can add that, by building it again with the extra “studio” and a network.";
  }
  if (/^(Compile|Link|Syntax)Error/.test(cause)) {
    return `This browser is too old for the studio's engine. ${BROWSERS}`;
  }
  return `The engine did not load (${cause}). Check your connection, and reload the page: ` +
    "your work is in its address.";
}
