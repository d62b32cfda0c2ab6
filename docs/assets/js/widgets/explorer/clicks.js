// The ratings that the reader showed or hid one by one. An address numbers these nodes within one
// tree. Here they are known by the way to them, so that they outlast a change of plies or pruning.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { SmallGame } from "../../games/game.js" */
/** @import { Ratings } from "./ratings.js" */
import { flippedIn, isRatedIn, numbered } from "./ratings.js";

/**
 * @typedef {object} Click
 * @property {string} way the moves to its node
 * @property {string} sharedWay the same for the node and its copies
 * @property {boolean} pruned whether the node stood for its copies too
 * @property {boolean} shown
 */

/** @param {ViewTree} tree @param {ViewNode} node @param {boolean} shown @returns {Click} */
export function clickOn({ game, symmetry }, node, shown) {
  return { way: node.moves.join(), sharedWay: sharedWayTo(game, node), pruned: symmetry, shown };
}

/** The clicks that an address stands for. @param {Ratings} state */
export function clicksIn(state) {
  const { tree } = state, isRated = isRatedIn(state);
  return tree ? flippedIn(state).map((node) => clickOn(tree, node, isRated(node))) : [];
}

/** The numbers of the nodes that the clicks make differ from the menu's choice. Of several clicks
 * on a node the last counts, and a pruned node is hidden if one of its copies is.
 * @param {Ratings} state @param {Click[]} clicks the latest last */
export function flipFor(state, clicks) {
  const { tree } = state, byMenu = isRatedIn({ ...state, flip: [] });
  if (!tree || !clicks.length) return [];
  const latestFirst = [...clicks].reverse();
  return numbered(tree).flatMap((node, index) => {
    const way = node.moves.join(), sharedWay = sharedWayTo(tree.game, node);
    const click = latestFirst.find((each) =>
      each.way === way ||
      each.sharedWay === sharedWay && (each.pruned || tree.symmetry && !each.shown)
    );
    return click && click.shown !== byMenu(node) ? [index + 1] : [];
  });
}

/** @param {SmallGame} game @param {ViewNode} node @returns {string} */
function sharedWayTo(game, { parent, position }) {
  return parent ? `${sharedWayTo(game, parent)} ${game.canonical(position)}` : "";
}
