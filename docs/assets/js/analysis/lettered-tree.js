// A whole small tree, with a letter for each node to talk about it by.

/** @import { BoardGame } from "../games/game.js" */
/** @import { TreeNode } from "./tree.js" */
import { letter } from "../lib/words.js";
import { treeBelow, walkByPly } from "./tree.js";

/** @typedef {TreeNode<string, number>} Node */
/** @typedef {{root: Node, nodes: Node[], nameOf: (node: Node) => string}} LetteredTree */

/** Nodes and letters go ply by ply.
 * @param {BoardGame} game @param {string} position @returns {LetteredTree} */
export function letteredTree(game, position) {
  const root = treeBelow(game, position), nodes = walkByPly(root);
  return { root, nodes, nameOf: (node) => letter(nodes.indexOf(node)) };
}
