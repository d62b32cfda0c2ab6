// The first two plies of a game, where each node knows its copies under symmetry.

/** @import { BoardGame } from "../games/game.js" */
/** @import { ViewNode } from "./view-tree.js" */
import { walk } from "./tree.js";
import { treeBelow } from "./view-tree.js";

/**
 * @typedef {object} Kin
 * @property {Node | null} parent
 * @property {Node[]} children
 * @property {Node[]} copies the node and those of its siblings that are the same move
 * @property {Node} standIn the node of the pruned tree that stands for this one
 */
/** @typedef {Omit<ViewNode, keyof Kin> & Kin} Node */
/** @typedef {{game: BoardGame, root: Node, nodes: Node[]}} TwoPlyTree */

/** @param {BoardGame} game @returns {TwoPlyTree} */
export function twoPlyTree(game) {
  const root = /** @type {Node} */ (treeBelow(game, game.start(), 2).root), nodes = walk(root);
  for (const node of nodes) { // parents come first
    const canonical = game.canonical(node.position);
    /** @param {Node} other */
    const isSame = (other) => game.canonical(other.position) === canonical;
    node.copies = node.parent?.children.filter(isSame) ?? [node];
    node.standIn = node.parent?.standIn.children.find(isSame) ?? node;
  }
  return { game, root, nodes };
}

/** @param {Node} node @param {boolean} pruned */
export function childrenOf(node, pruned) {
  return node.children.filter((child) => !pruned || child.copies[0] === child);
}
