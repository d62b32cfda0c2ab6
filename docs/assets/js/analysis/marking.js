// Marking a search that was done by hand.

/** @import { NumberNode } from "../games/numbers.js" */
/** @import { Claim, Search } from "./trace.js" */
import { chooserOf } from "../games/numbers.js";
import { leavesOf, walk } from "./tree.js";

/**
 * @typedef {object} Marks
 * @property {ReadonlyMap<NumberNode, Claim>} claims
 * @property {ReadonlySet<NumberNode>} cuts leaves only: a parent is cut when all its leaves are
 */
/**
 * @typedef {object} Verdict
 * @property {Map<NumberNode, string>} faults what is wrong, node by node
 * @property {NumberNode[]} blank still without a value, which is not a fault
 */

/** @param {Marks} marks @param {NumberNode} node */
export function isCut({ cuts }, node) {
  return leavesOf(node).every((leaf) => cuts.has(leaf));
}

/** @param {NumberNode} root @param {Search} search @returns {Marks} */
export function rightMarks(root, { proved }) {
  return { claims: proved, cuts: new Set(leavesOf(root).filter((leaf) => !proved.has(leaf))) };
}

/** @param {NumberNode} root @param {Search} search @param {Marks} marks @returns {Verdict} */
export function judge(root, search, marks) {
  /** @type {Verdict} */
  const { faults, blank } = { faults: new Map(), blank: [] };
  for (const node of walk(root)) {
    const right = search.proved.get(node), given = marks.claims.get(node), cut = isCut(marks, node);
    let fault = "";
    if (!node.children.length) fault = leafFault(node, search, cut);
    else if (!cut && given) fault = claimFault(node, given, right);
    else if (!cut && right) blank.push(node);
    if (fault) faults.set(node, fault);
  }
  return { faults, blank };
}

/** @param {NumberNode} leaf @param {Search} search @param {boolean} crossedOut */
function leafFault(leaf, { steps }, crossedOut) {
  const cutAbove = steps.find((step) => step.cut.flatMap(walk).includes(leaf));
  if (Boolean(cutAbove) === crossedOut) return "";
  return cutAbove
    ? `never visited: the search stops early at ${cutAbove.node.name}.`
    : "visited: when the search gets here, it could still matter.";
}

/** @param {NumberNode} node @param {Claim} given @param {Claim | undefined} right */
function claimFault(node, given, right) {
  if (!right) return "never visited, so the search learns nothing about it.";
  if (given.value !== right.value) {
    const wanted = node.max ? "highest" : "lowest";
    return `wrong number: ${chooserOf(node)} takes the ${wanted} of the children that are visited.`;
  }
  if (given.relation === right.relation) return "";
  if (right.relation === "=") return "the search proves its exact value, not just a bound.";
  if (given.relation === "=") return "only a bound is proved, as something below it was cut.";
  return "the bound points the wrong way.";
}
