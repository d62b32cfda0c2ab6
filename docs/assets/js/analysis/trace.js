// Reading the trace of a search of a number tree: what it proved, and when.

/** @import { NumberNode } from "../games/numbers.js" */
/** @import { Equal } from "./alpha-beta.js" */
import { numberGame } from "../games/numbers.js";
import { numberText } from "../lib/words.js";
import { alphaBeta } from "./alpha-beta.js";

/** @typedef {{relation: "=" | "≤" | "≥", value: number}} Claim an exact value, or a bound */
/**
 * A moment of the search, just after `node` has heard from `child`.
 * @typedef {object} Step
 * @property {NumberNode} node
 * @property {NumberNode} child
 * @property {Claim | null} known what is proved about `node` so far
 * @property {NumberNode[]} cut the children that it now skips
 * @property {number} alpha
 * @property {number} beta
 */
/** @typedef {{alpha: number, beta: number}} Window */
/**
 * @typedef {object} Search
 * @property {Map<NumberNode, Claim>} proved for every visited node
 * @property {Map<NumberNode, Window>} windows as the search enters each visited node
 * @property {Step[]} steps
 */
/**
 * A node being searched. The best of the children heard so far is between `low` and `high`,
 * whatever the unseen leaves hold.
 * @typedef {{node: NumberNode, alpha: number, beta: number, low: number, high: number}} Visit
 */

/** @param {NumberNode} root @param {Equal} equal @returns {Search} */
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
      if (node.max) visit.high = Infinity;
      else visit.low = -Infinity;
    } else {
      const claim = claimOnLeaving(visit, event.value);
      proved.set(node, claim);
      if (step?.node === node) step.known = claim;
      path.pop();
      if (path.length) steps.push(hear(path[path.length - 1], visit, event.value));
    }
  }
  return { proved, windows, steps };
}

/** @param {NumberNode} node */
function worstFor(node) {
  return node.max ? -Infinity : Infinity;
}

/** @param {Visit} visit @param {number} value @returns {Claim} */
function claimOnLeaving({ low, high }, value) {
  return { relation: low === high ? "=" : value === low ? "≥" : "≤", value };
}

/**
 * Narrows a visit by the value that a child returned.
 * @param {Visit} visit @param {Visit} child @param {number} value
 * @returns {Step}
 */
function hear(visit, child, value) {
  const { node } = visit, better = node.max ? Math.max : Math.min;
  visit.low = better(visit.low, child.low);
  visit.high = better(visit.high, child.high);
  if (node.max) visit.alpha = better(visit.alpha, value);
  else visit.beta = better(visit.beta, value);
  /** @type {Claim} */
  const bound = { relation: node.max ? "≥" : "≤", value: node.max ? visit.low : visit.high };
  const known = bound.value === worstFor(node) ? null : bound;
  return { node, child: child.node, known, cut: [], alpha: visit.alpha, beta: visit.beta };
}

/** @param {Claim} claim */
export function claimText({ relation, value }) {
  return (relation === "=" ? "" : `${relation} `) + numberText(value);
}
