// A whole small tree, with a letter for each node to talk about it by.

/** @import { BoardGame } from "../games/game.js" */
/** @import { ViewNode, ViewTree } from "./view-tree.js" */
import { letter } from "../lib/words.js";
import { treeBelow } from "./view-tree.js";

/** @typedef {ViewNode} Node */
/** @typedef {ViewTree & {nameOf: (node: Node) => string}} LetteredTree */

/** Nodes and letters go ply by ply.
 * @param {BoardGame} game @param {string} position @returns {LetteredTree} */
export function letteredTree(game, position) {
  const tree = treeBelow(game, position);
  return { ...tree, nameOf: (node) => letter(tree.nodes.indexOf(node)) };
}
