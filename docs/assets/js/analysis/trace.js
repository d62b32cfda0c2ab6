// Alpha-beta on a number tree: what it proves, and when. Tests hold it to Python's.

/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Value } from "../lib/values.js" */
import { average, higher, isLess, lower } from "../lib/values.js";
import { numberText } from "../lib/words.js";

/** @typedef {"cut" | "keep"} Equal what to do where a branch can at best equal another */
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
 * What the search of a node finds. Its true value is between `low` and `high`, whatever the unseen
 * leaves hold.
 * @typedef {{value: Value, low: Value, high: Value}} Found
 */

/** Searches from left to right. @param {TypedNode} root @param {Equal} equal @returns {Search} */
export function searchNumberTree(root, equal) {
  /** @type {Search} */
  const { proved, windows, steps } = { proved: new Map(), windows: new Map(), steps: [] };
  search(root, -Infinity, Infinity);
  return { proved, windows, steps };

  /** @param {TypedNode} node @param {Value} alpha @param {Value} beta @returns {Found} */
  function search(node, alpha, beta) {
    windows.set(node, { alpha, beta });
    const searchChildren = node.chooser === "chance" ? averageOf : bestOf;
    const found = node.children.length ? searchChildren(node, alpha, beta) : certain(node.value);
    const { value, low, high } = found;
    /** @type {Claim} */
    const claim = { relation: low === high ? "=" : value === low ? "≥" : "≤", value };
    proved.set(node, claim);
    if (node.children.length) steps[steps.length - 1].known = claim;
    return found;
  }

  /** An average needs every child's exact value, so each starts afresh.
   * @param {TypedNode} node @param {Value} alpha @param {Value} beta */
  function averageOf(node, alpha, beta) {
    const values = node.children.map((child) => {
      const { value } = search(child, -Infinity, Infinity);
      steps.push({ node, child, known: null, cut: [], alpha, beta, entered: windows.size });
      return value;
    });
    return certain(average(node.chances, values));
  }

  /** The best child for MAX or MIN. Once α and β meet, the rest are cut.
   * @param {TypedNode} node @param {Value} alpha @param {Value} beta @returns {Found} */
  function bestOf(node, alpha, beta) {
    const max = node.chooser === "MAX", better = max ? higher : lower;
    const worst = max ? -Infinity : Infinity;
    let { value, low, high } = certain(worst);
    for (const [index, child] of node.children.entries()) {
      const found = search(child, alpha, beta);
      value = better(value, found.value);
      low = better(low, found.low);
      high = better(high, found.high);
      if (max) alpha = higher(alpha, value);
      else beta = lower(beta, value);

      const stops = isLess(beta, alpha) || (alpha === beta && equal === "cut");
      const cut = stops ? node.children.slice(index + 1) : [];
      /** @type {Claim} */
      const bound = max ? { relation: "≥", value: low } : { relation: "≤", value: high };
      const known = bound.value === worst ? null : bound;
      steps.push({ node, child, known, cut, alpha, beta, entered: windows.size });
      if (cut.length) return max ? { value, low, high: Infinity } : { value, low: -Infinity, high };
    }
    return { value, low, high };
  }
}

/** A value that no unseen leaf can change. @param {Value} value @returns {Found} */
function certain(value) {
  return { value, low: value, high: value };
}

/** α and β at each node that the search has entered, after so many steps.
 * @param {Search} search @param {number} count @returns {Map<TypedNode, Window>} */
export function windowsAfter({ windows, steps }, count = steps.length) {
  const done = steps.slice(0, count);
  const now = new Map([...windows].slice(0, done.at(-1)?.entered ?? 1));
  for (const step of done) now.set(step.node, step);
  return now;
}

/** @param {Claim} claim */
export function claimText({ relation, value }) {
  return (relation === "=" ? "" : `${relation} `) + numberText(value);
}
