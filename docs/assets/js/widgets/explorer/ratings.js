// Which ratings are shown: those that the menu chooses, but for the nodes that were clicked.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { State } from "./state.js" */
import { ratingOrder } from "../../analysis/view-tree.js";

/** @typedef {Pick<State, "tree" | "ratings" | "flip">} Ratings */

/** Links count the nodes from 1 in this order, so it must never change.
 * @param {ViewTree | null} tree */
export function numbered(tree) {
  return tree ? [...ratingOrder(tree), ...tree.path] : [];
}

/** The latest last. @param {Ratings} state */
export function flippedIn({ tree, flip }) {
  const nodes = flip.length ? numbered(tree) : [];
  return flip.flatMap((number) => nodes[number - 1] ?? []);
}

/** @param {Ratings} state */
export function isRatedIn(state) {
  const { ratings } = state, flipped = new Set(flippedIn(state));
  /** @param {ViewNode} node */
  return (node) =>
    (ratings === "all" || ratings === "leaves" && !node.children.length) !== flipped.has(node);
}

/** The menu's choice that shows most, and gives no hidden rating away. @param {State} state */
export function safeRatings(state) {
  if (!state.tree) return state.clicks.every(({ shown }) => shown) ? state.ratings : "none";
  if (!state.flip.length) return state.ratings;
  const isRated = isRatedIn(state), hidden = state.tree.nodes.filter((node) => !isRated(node));
  if (!hidden.length) return "all";
  return hidden.every((node) => node.children.length) ? "leaves" : "none";
}
