// The reader's work lives in the address's fragment, which a browser sends to no server.

import { STUDIO_EXAMPLES, STUDIO_FIELDS } from "constants";
import { queryDoubts } from "../lib/query.js";
import { studioLink } from "../lib/studio-link.js";
import { quoted } from "../lib/words.js";

/**
 * @typedef {object} Work all that a link holds
 * @property {Record<string, string>} options `draw`'s, as texts
 * @property {string | null} code of the Python tab, if that is the one in use
 * @property {string} title for printing
 * @property {number} step from 1
 * @property {boolean} embed
 */

const OPTIONS = STUDIO_FIELDS.map((field) => field.name);
const NAMES = [...OPTIONS, "code", "title", "step", "embed"];
const PAUSE = 350; // milliseconds: Safari refuses more than 100 changes of address in 30 seconds
export const LONGEST_LINK = 1_000_000;

/** @param {Record<string, string>} pairs @returns {Work} */
export function workOf(pairs) {
  const options = OPTIONS.filter((name) => pairs[name]).map((name) => [name, pairs[name]]);
  return {
    options: Object.fromEntries(options),
    code: pairs.code ?? null,
    title: pairs.title ?? "",
    step: Math.max(1, parseInt(pairs.step) || 1),
    embed: /^(true|1)$/.test(pairs.embed),
  };
}

export const FIRST_WORK = workOf(Object.values(STUDIO_EXAMPLES)[0]);

/** @param {Work} work */
export function linkTo({ options, code, title, step, embed }) {
  return studioLink({
    ...workOf(options).options, // in one order, so that the same work has one link
    code: code !== null && (code || "\n"),
    title,
    step: step > 1 && `${step}`,
    embed: embed && "true",
  });
}

/** Whether the address leads to a heading, and so says nothing of the work. */
export function isAnchor(hash = location.hash) {
  return Boolean(document.getElementById(hash.slice(1)));
}

/** @returns {{work: Work, doubts: string[]}} */
export function readAddress(hash = location.hash) {
  const fragment = hash.slice(1), query = new URLSearchParams(fragment);
  if (!fragment || isAnchor(hash)) return { work: FIRST_WORK, doubts: [] };
  if (!fragment.includes("=")) {
    const doubt = `The link's ${quoted(fragment)} names no option, so this is an example.`;
    return { work: FIRST_WORK, doubts: [doubt] };
  }
  const doubts = queryDoubts(query, NAMES);
  if (/%(?![\da-f]{2})/i.test(fragment) || [...query.values()].join().includes("\ufffd")) {
    doubts.push("The link seems damaged or cut short. This is all that could be read of it.");
  }
  const pairs = [...query].reverse().map(([name, text]) => [name, text.replace(/\r\n?/g, "\n")]);
  return { work: workOf(Object.fromEntries(pairs)), doubts };
}

/** Keeps the address in step with the work. */
export class Address {
  #unwritten = "";
  #isPausing = false;

  /** @param {Work} work */
  replace(work) {
    this.#unwritten = linkTo(work);
    if (!this.#isPausing) this.#writeAndPause();
  }

  /** So that Back returns to what was there; but a frame's history is its host's.
   * @param {Work} work */
  push(work) {
    this.#flush();
    this.forget();
    if (self !== top || !write("pushState", linkTo(work))) this.replace(work);
  }

  /** For when the browser has gone to another address. */
  forget() {
    this.#unwritten = "";
  }

  /** Goes on until the browser has taken the newest link. */
  #writeAndPause() {
    this.#isPausing = Boolean(this.#unwritten);
    this.#flush();
    if (this.#isPausing) setTimeout(() => this.#writeAndPause(), PAUSE);
  }

  #flush() {
    if (this.#unwritten && write("replaceState", this.#unwritten)) this.forget();
  }
}

/** Gives false if the browser refuses for now.
 * @param {"pushState" | "replaceState"} how @param {string} link */
function write(how, link) {
  try {
    if (link.length <= LONGEST_LINK) history[how](null, "", link.slice(link.indexOf("#")));
    return true;
  } catch {
    return false;
  }
}
