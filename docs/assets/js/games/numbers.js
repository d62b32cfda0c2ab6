// A tree of numbers, as a game: a position is a node, and a move counts its children from 1.

/** @import { Game } from "./game.js" */
import { upTo } from "../lib/collections.js";

/**
 * @typedef {object} NumberNode
 * @property {string} name a letter, or "leaf c"
 * @property {number} ply
 * @property {boolean} max whether MAX chooses here
 * @property {number} value of a leaf
 * @property {NumberNode[]} children
 */

/** @param {NumberNode} root @returns {Game<NumberNode, number>} */
export function numberGame(root) {
  return {
    start: () => root,
    toMove: (node) => node.max ? 1 : 2,
    moves: (node) => upTo(node.children.length),
    play: (node, move) => node.children[move - 1],
    outcome: (node) => node.children.length ? null : node.value,
  };
}

/** @param {NumberNode} node */
export function chooserOf(node) {
  return node.max ? "MAX" : "MIN";
}
