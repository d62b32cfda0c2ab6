// The branches of a position, and walking any tree.

/** @import { Game } from "../games/game.js" */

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

/** @template {{children: T[]}} T @param {T} root */
export function leavesOf(root) {
  return walk(root).filter((node) => !node.children.length);
}
