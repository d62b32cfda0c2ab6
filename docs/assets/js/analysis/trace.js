// Reading the trace of a search of a number tree: what it proved, and when.

/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Value } from "../lib/values.js" */
/** @import { Equal } from "./alpha-beta.js" */
import { numberGame } from "../games/numbers/game.js";
import { higher, lower } from "../lib/values.js";
import { numberText } from "../lib/words.js";
import { alphaBeta } from "./alpha-beta.js";

/** @typedef {{relation: "=" | "≤" | "≥", value: Value}} Claim an exact value, or a bound */
/**
 * A moment of the search, just after `node` has heard from `child`.
 * @typedef {object} Step
 * @property {TypedNode} node
 * @property {TypedNode} child
 * @property {Claim | null} known what is proved about `node` so far
 * @property {TypedNode[]} cut the children that it now skips
 * @property {Value} alpha
 * @property {Value} beta
 * @property {number} entered how many nodes the search has entered by now
 */
/** @typedef {{alpha: Value, beta: Value}} Window */
/**
 * @typedef {object} Search
 * @property {Map<TypedNode, Claim>} proved for every visited node
 * @property {Map<TypedNode, Window>} windows as the search enters each visited node
 * @property {Step[]} steps
 */
/**
 * A node being searched. The best of the children heard so far is between `low` and `high`,
 * whatever the unseen leaves hold.
 * @typedef {{node: TypedNode, alpha: Value, beta: Value, low: Value, high: Value}} Visit
 */

/** @param {TypedNode} root @param {Equal} equal @returns {Search} */
export function searchNumberTree(root, equal) {
  const game = numberGame(root);
  /** @type {Search} */
  const { proved, windows, steps } = { proved: new Map(), windows: new Map(), steps: [] };
  /** @type {Visit[]} */
  const path = [];
  for (const event of alphaBeta(game, root, equal)) {
    const node = event.position, visit = path[path.length - 1], step = steps[steps.length - 1];
    if (event.kind === "enter") {
      const value = game.outcome(node) ?? worstFor(node);
      windows.set(node, { alpha: event.alpha, beta: event.beta });
      path.push({ node, alpha: event.alpha, beta: event.beta, low: value, high: value });
    } else if (event.kind === "cut") {
      step.cut = event.skipped.map((move) => game.play(node, move));
      if (node.chooser === "MAX") visit.high = Infinity;
      else visit.low = -Infinity;
    } else {
      if (node.chooser === "chance") visit.low = visit.high = event.value; // an average is exact
      const claim = claimOnLeaving(visit, event.value);
      proved.set(node, claim);
      if (step?.node === node) step.known = claim;
      path.pop();
      const parent = path.at(-1);
      if (!parent) break;
      const known = hear(parent, visit, event.value), { alpha, beta } = parent;
      const entered = windows.size;
      steps.push({ node: parent.node, child: node, known, cut: [], alpha, beta, entered });
    }
  }
  return { proved, windows, steps };
}

/** α and β at each node that the search has entered, after so many steps.
 * @param {Search} search @param {number} count @returns {Map<TypedNode, Window>} */
export function windowsAfter({ windows, steps }, count = steps.length) {
  const done = steps.slice(0, count);
  const now = new Map([...windows].slice(0, done.at(-1)?.entered ?? 1));
  for (const step of done) now.set(step.node, step);
  return now;
}

/** @param {TypedNode} node */
function worstFor(node) {
  return node.chooser === "MAX" ? -Infinity : Infinity;
}

/** @param {Visit} visit @param {Value} value @returns {Claim} */
function claimOnLeaving({ low, high }, value) {
  return { relation: low === high ? "=" : value === low ? "≥" : "≤", value };
}

/**
 * Narrows a visit by the value that a child returned.
 * @param {Visit} visit @param {Visit} child @param {Value} value
 * @returns {Claim | null} what is now proved
 */
function hear(visit, child, value) {
  const { node } = visit, max = node.chooser === "MAX", better = max ? higher : lower;
  if (node.chooser === "chance") return null;
  visit.low = better(visit.low, child.low);
  visit.high = better(visit.high, child.high);
  if (max) visit.alpha = better(visit.alpha, value);
  else visit.beta = better(visit.beta, value);
  /** @type {Claim} */
  const bound = { relation: max ? "≥" : "≤", value: max ? visit.low : visit.high };
  return bound.value === worstFor(node) ? null : bound;
}

/** @param {Claim} claim */
export function claimText({ relation, value }) {
  return (relation === "=" ? "" : `${relation} `) + numberText(value);
}
