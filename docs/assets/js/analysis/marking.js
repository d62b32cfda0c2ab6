// Marking a search that was done by hand.

/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Claim, Search } from "./trace.js" */
/** @import { Value } from "../lib/values.js" */
import { exactly, isInfinite, isLess } from "../lib/values.js";
import { windowWords } from "./reasons.js";
import { leavesOf, walk } from "./tree.js";

/**
 * @typedef {object} Marks
 * @property {ReadonlyMap<TypedNode, Claim>} claims
 * @property {ReadonlySet<TypedNode>} cuts leaves only: a parent is cut when all its leaves are
 */
/**
 * @typedef {object} Verdict
 * @property {Map<TypedNode, string>} faults what is wrong, node by node
 * @property {TypedNode[]} blank still without a value, which is not a fault
 */

/** @param {Marks} marks @param {TypedNode} node */
export function isCut({ cuts }, node) {
  return leavesOf(node).every((leaf) => cuts.has(leaf));
}

/** Whether two sets of marks say the same of a node.
 * @param {Marks} one @param {Marks} other @param {TypedNode} node */
export function agree(one, other, node) {
  const [a, b] = [one.claims.get(node), other.claims.get(node)];
  const sameClaim = a?.relation === b?.relation && a?.value === b?.value;
  return isCut(one, node) === isCut(other, node) && sameClaim;
}

/** @param {TypedNode} root @param {Search} search @returns {Marks} */
export function rightMarks(root, { proved }) {
  return { claims: proved, cuts: new Set(leavesOf(root).filter((leaf) => !proved.has(leaf))) };
}

/** @param {TypedNode} root @param {Search} search @param {Marks} marks @returns {Verdict} */
export function judge(root, search, marks) {
  /** @type {Verdict} */
  const { faults, blank } = { faults: new Map(), blank: [] };
  for (const node of walk(root)) {
    const right = search.proved.get(node), given = marks.claims.get(node), cut = isCut(marks, node);
    let fault = "";
    if (!node.children.length) fault = leafFault(node, search, cut);
    else if (!cut && given) {
      const mayRound = !isPicked(root, node, given.value, search);
      fault = right ? claimFault(node, given, right, mayRound) : whyNotVisited(node, search);
    } else if (!cut && right) blank.push(node);
    if (fault) faults.set(node, fault);
  }
  return { faults, blank };
}

/** @param {TypedNode} leaf @param {Search} search @param {boolean} crossedOut */
function leafFault(leaf, search, crossedOut) {
  const window = search.windows.get(leaf);
  if (!window) return crossedOut ? "" : whyNotVisited(leaf, search);
  if (!crossedOut) return "";
  const why = isLess(window.alpha, window.beta) ? "it could still matter" : "equal values are kept";
  return `visited: when the search gets here, ${windowWords(window)}, and ${why}.`;
}

/** @param {TypedNode} node @param {Search} search */
function whyNotVisited(node, { steps }) {
  const [step] = steps.filter(({ cut }) => cut.flatMap(walk).includes(node));
  return `never visited: after ${step.child.name}, ${step.node.name} has ${windowWords(step)}, ` +
    "and the search stops there.";
}

/** @param {TypedNode} node @param {Claim} given @param {Claim} right
 * @param {boolean} mayRound */
function claimFault(node, given, right, mayRound) {
  const nearness = mayRound ? nearnessOf(given.value, right.value) : "far";
  if (given.value !== right.value && nearness !== "enough") {
    if (nearness === "rough") return "rounded too far: give two decimal places, or a fraction.";
    if (nearness === "close") return "close, but not right: check it, and round only at the end.";
    if (node.chooser === "chance") {
      return "wrong number: multiply each child by its chance, and add them up.";
    }
    const wanted = node.chooser === "MAX" ? "highest" : "lowest";
    return `wrong number: ${node.chooser} takes the ${wanted} of the children that are visited.`;
  }
  if (given.relation === right.relation) return "";
  if (right.relation === "=") return "the search proves its exact value, not just a bound.";
  if (given.relation === "=") return "only a bound is proved, as something below it was cut.";
  return "the bound points the wrong way.";
}

/** Whether a number was picked from a menu or copied from a child. It is then no rounding, however
 * near it is to the right one.
 * @param {TypedNode} root @param {TypedNode} node @param {Value} value @param {Search} search */
function isPicked(root, node, value, { proved }) {
  if (node.chooser === "chance") return false;
  return !walk(root).some((each) => each.chooser === "chance") ||
    node.children.some((child) => proved.get(child)?.value === value);
}

/** How near a number is to the right one. Rounded or cut off after two places is enough, and after
 * fewer is rough. Within 1% is close, as when the chances were rounded first.
 * @param {Value} given @param {Value} right */
function nearnessOf(given, right) {
  if (isInfinite(given) || isInfinite(right)) return "far";
  const [[a, b], [c, d]] = [exactly(given), exactly(right)];
  const size = (/** @type {bigint} */ number) => number < 0 ? -number : number;
  const apart = size(a * d - c * b); // over b × d
  let scale = 1n; // 10 for each place that is given. Past twelve, a calculator's digits are noise.
  while (scale % b && scale < 10n ** 12n) scale *= 10n;
  /** A half may go either way. @param {bigint} least the scale, with any zeros that were left off */
  const isShortened = (least) => {
    const error = apart * (scale > least ? scale : least);
    return 2n * error <= b * d || (least > 1 && error < b * d && size(a * d) < size(c * b));
  };
  if (isShortened(100n)) return "enough";
  if (isShortened(10n) || isShortened(1n)) return "rough";
  return 100n * apart <= size(c * b) ? "close" : "far";
}
