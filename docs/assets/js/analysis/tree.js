// Growing a tree from a game, and walking any tree.

/** @import { Game } from "../games/game.js" */

/**
 * @template P, M
 * @typedef {{position: P, moves: M[], children: TreeNode<P, M>[]}} TreeNode `moves` from the root
 */

/**
 * @template P, M
 * @param {Game<P, M>} game @param {P} position @param {M[]} moves
 * @returns {TreeNode<P, M>}
 */
export function treeBelow(game, position, plies = Infinity, moves = []) {
  const children = (plies ? game.moves(position) : []).map((move) =>
    treeBelow(game, game.play(position, move), plies - 1, [...moves, move])
  );
  return { position, moves, children };
}

/**
 * The moves that each branch stands for; pruning keeps the first move of each symmetry class.
 * @template M
 * @param {Game<string, M> & {canonical: (position: string) => string}} game
 * @param {string} position @param {boolean} symmetry
 */
export function branchesOf(game, position, symmetry) {
  /** @type {Map<string, M[]>} */
  const branches = new Map();
  for (const move of game.moves(position)) {
    const child = game.play(position, move), key = symmetry ? game.canonical(child) : child;
    branches.set(key, [...branches.get(key) ?? [], move]);
  }
  return [...branches.values()];
}

/**
 * Parents first, then left to right.
 * @template {{children: T[]}} T
 * @param {T} root
 * @returns {T[]}
 */
export function walk(root) {
  return [root, ...root.children.flatMap(walk)];
}

/**
 * Ply by ply, and left to right in each.
 * @template {{children: T[]}} T
 * @param {T} root
 */
export function walkByPly(root) {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** @template {{children: T[]}} T @param {T} root */
export function leavesOf(root) {
  return walk(root).filter((node) => !node.children.length);
}
