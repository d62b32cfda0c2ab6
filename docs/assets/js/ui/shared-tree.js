// The reader's number tree: one state for the whole page, which its address follows.

/** @import { Equal } from "../analysis/trace.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
import { searchNumberTree } from "../analysis/trace.js";
import { readNumberTree } from "../games/numbers/reading.js";
import { writeNumberTree } from "../games/numbers/writing.js";
import { problemWords } from "../lib/input-problem.js";
import { queryDoubts } from "../lib/query.js";
import { quoted } from "../lib/words.js";
import { KeptStore } from "./kept-store.js";

/**
 * @typedef {object} Choice
 * @property {TypedNode | null} root until the reader gives one, each widget has its own
 * @property {Equal} equal
 * @property {string | null} draft typed in the field for a tree, and not used yet
 * @property {string} shape typed for a flat list, and not used yet
 * @property {string} problem with a typed tree, or the page's address
 * @property {string[]} doubts about how the address was read
 * @property {string} anchor of the widget in which the reader last changed the tree
 */

/** Links without an anchor lead to the practice. */
export const ANCHORS = { steps: "#steps", practice: "" };
/** @type {Pick<Choice, "draft" | "shape" | "problem" | "doubts">} */
export const NOTHING_TYPED = { draft: null, shape: "", problem: "", doubts: [] };

export class SharedTree {
  /** @type {((choice: Choice) => void)[]} */
  #followers = [];
  #query = location.search;
  /** @type {KeptStore<Choice>} */
  #store = new KeptStore("typed", choiceInAddress(), (now) => this.#show(now), {
    // The address holds the tree. What is typed beside it belongs to that address alone.
    subject: () => this.#query,
    write: ({ draft, shape, problem, doubts }) => ({ draft, shape, problem, doubts }),
  });

  constructor() {
    addEventListener("popstate", () => {
      if (location.search === this.#query) return;
      this.#query = location.search;
      this.#store.turnTo(choiceInAddress());
    });
  }

  /** @param {Choice} choice */
  #show(choice) {
    for (const show of this.#followers) show(choice);
  }

  get choice() {
    return this.#store.state;
  }

  /** Calls back now, and at each change. @param {(choice: Choice) => void} show */
  follow(show) {
    this.#followers.push(show);
    show(this.choice);
  }

  /** @param {{draft: string} | {shape: string}} typed */
  type(typed) {
    this.#store.update(typed);
  }

  /** Each new tree gets an entry in the history, so that Back leads to the one before.
   * @param {Partial<Choice>} change
   * @param {boolean} keepsTyped whether Back also brings back what was typed and not used */
  choose(change, keepsTyped) {
    const now = { ...this.choice, ...searchable(this.choice, change) };
    if (!now.problem || now.equal !== this.choice.equal) {
      if (!keepsTyped) this.#store.forget();
      const record = now.root === this.choice.root ? "replaceState" : "pushState";
      history[record](null, "", treeQuery(now.root, now.equal) + now.anchor);
      this.#query = location.search;
    }
    this.#store.update(now);
  }
}

/** @param {TypedNode | null} root @param {Equal} equal */
export function treeQuery(root, equal) {
  return `?${new URLSearchParams(root ? { tree: writeNumberTree(root), equal } : { equal })}`;
}

/** The change that a typed tree asks for: to that tree, or to the reason why it is refused.
 * @param {string} draft @param {string} shape @returns {Partial<Choice>} */
export function fromTyped(draft, shape) {
  try {
    return { ...NOTHING_TYPED, root: readNumberTree(draft, shape.trim()) };
  } catch (error) {
    return { draft, shape, problem: problemWords(error) };
  }
}

/** The change, or why not: only a search finds an average that cannot be taken.
 * @param {Choice} before @param {Partial<Choice>} change @returns {Partial<Choice>} */
function searchable(before, change) {
  const { root, equal } = { ...before, ...change };
  try {
    if (root) searchNumberTree(root, equal);
    return change;
  } catch (error) {
    return { anchor: change.anchor ?? before.anchor, problem: problemWords(error) };
  }
}

/** @returns {Choice} */
function choiceInAddress() {
  const query = new URLSearchParams(location.search), equal = query.get("equal") ?? "cut";
  const draft = query.get("tree"), shape = query.get("shape") ?? "";
  const anchor = location.hash === ANCHORS.steps ? ANCHORS.steps : ANCHORS.practice;
  /** @type {Choice} */
  const asTyped = { ...NOTHING_TYPED, root: null, equal: "cut", draft, shape, anchor };
  if (equal !== "cut" && equal !== "keep") {
    const problem = `The address says equal is ${quoted(equal)}, but it can only be cut or keep.`;
    return { ...asTyped, problem };
  }
  const read = draft === null && !shape ? {} : fromTyped(draft ?? "", shape);
  const given = searchable({ ...asTyped, equal }, read);
  const doubts = queryDoubts(query, ["tree", "shape", "equal"]);
  return { ...asTyped, equal, ...given, doubts };
}
