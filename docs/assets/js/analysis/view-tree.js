// The part of a game's tree that the explorer or a widget shows.

/** @import { Move, SmallGame } from "../games/game.js" */
/** @import { View } from "../ui/explorer-link.js" */
import { MOST_NODES } from "constants";
import { isOver, moverOf } from "../games/game.js";
import { letter } from "../lib/words.js";
import { branchesOf } from "./tree.js";

/**
 * @typedef {object} ViewNode
 * @property {string} position
 * @property {Move[]} moves from the view's own position
 * @property {number} standsFor how many moves pruning folded into its branch
 * @property {ViewNode | null} parent
 * @property {ViewNode[]} children
 */

/**
 * @typedef {object} ViewTree
 * @property {SmallGame} game
 * @property {boolean} symmetry
 * @property {ViewNode[]} path the nodes above the root
 * @property {ViewNode} root
 * @property {ViewNode[][]} plies
 * @property {ViewNode[]} nodes ply by ply, without the path
 */

/**
 * Grows the tree below the position that the moves reach. None if it is too big to draw.
 * @param {SmallGame} game @param {Pick<View, "position" | "moves" | "plies" | "symmetry">} view
 * @returns {ViewTree | null}
 */
export function viewTree(game, { position, moves, plies: depth, symmetry }) {
  /** @param {ViewNode} parent @param {Move[]} branch */
  function sprout(parent, branch) {
    const position = game.play(parent.position, branch[0]), moves = [...parent.moves, branch[0]];
    parent.children.push({ position, moves, standsFor: branch.length, parent, children: [] });
    return parent.children[parent.children.length - 1];
  }

  /** @type {ViewNode} */
  let root = { position, moves: [], standsFor: 1, parent: null, children: [] };
  const path = [];
  for (const move of moves) {
    path.push(root);
    root = sprout(root, [move]);
  }
  const plies = [[root]];
  for (let size = 1; plies.length <= depth;) {
    const next = [];
    for (const node of plies[plies.length - 1]) {
      for (const branch of branchesOf(game, node.position, symmetry)) {
        next.push(sprout(node, branch));
      }
      if (size + next.length > MOST_NODES) return null;
    }
    if (!next.length) break;
    plies.push(next);
    size += next.length;
  }
  return { game, symmetry, path, root, plies, nodes: plies.flat() };
}

/** Whether the drawing stops here although the game does not.
 * @param {ViewTree} tree @param {ViewNode} node */
export function goesOn(tree, node) {
  return plyOf(tree, node) === tree.plies.length - 1 && !isOver(tree.game, node.position);
}

/** Counted from the tree's root. @param {ViewTree} tree @param {ViewNode} node */
export function plyOf({ root }, node) {
  return node.moves.length - root.moves.length;
}

/** The lines that label a ply: its number, and whose turn it is.
 * @param {ViewTree} tree @param {number} ply counted from the tree's root */
export function plyLines({ game, root, path, plies }, ply) {
  const number = `ply ${(game.ply(root.position) || path.length) + ply}`;
  const open = plies[ply].find((node) => !isOver(game, node.position));
  if (!open) return [number, "game over"];
  const mover = moverOf(game, open.position);
  return [number, ...(mover.length > 1 ? [mover, "to move"] : [`${mover} to move`])];
}

/** The unpruned tree below a position, for a widget that knows it to be small.
 * @param {SmallGame} game @param {string} position */
export function treeBelow(game, position, plies = Infinity) {
  return /** @type {ViewTree} */ (viewTree(game, { position, moves: [], plies, symmetry: false }));
}

/** @typedef {ViewTree & {nameOf: (node: ViewNode) => string}} LetteredTree */

/** A whole small tree, with a letter for each node to talk about it by. Letters go ply by ply.
 * @param {SmallGame} game @param {string} position @returns {LetteredTree} */
export function letteredTree(game, position) {
  const tree = treeBelow(game, position);
  return { ...tree, nameOf: (node) => letter(tree.nodes.indexOf(node)) };
}

/** The top of a tree, to draw. Its nodes are the tree's own, and keep their children.
 * @param {ViewTree} tree @param {number} depth @returns {ViewTree} */
export function topOf(tree, depth) {
  const plies = tree.plies.slice(0, depth + 1);
  return { ...tree, plies, nodes: plies.flat() };
}

/** The leaves, and then the parents from the bottom up: each comes after its children.
 * @param {ViewTree} tree */
export function ratingOrder({ plies }) {
  const upwards = [...plies].reverse().flat();
  return [false, true].flatMap((isParent) =>
    upwards.filter((node) => node.children.length > 0 === isParent)
  );
}
