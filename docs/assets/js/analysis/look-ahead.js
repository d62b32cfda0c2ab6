// Alpha-beta to a horizon. A win is ±∞ and a tie 0. Tests hold its values to Python's.

/** @import { Game } from "../games/game.js" */

/**
 * @template P, M
 * @typedef {Game<P, M> & {estimate: (position: P) => number}} Estimated
 */
/**
 * @template M
 * @typedef {{values: Map<M, number>, best: M, plies: number, nodes: number}} Look
 */

const NODES_BETWEEN_PAUSES = 200;

/**
 * Finds the exact value of every move, in a game that is not over. Yields where it can pause.
 * All wins have one value, so it deepens ply by ply to tell the quick from the slow.
 * @template P, M
 * @param {Estimated<P, M>} game @param {P} root @param {number} plies
 * @returns {Generator<void, Look<M>>}
 */
export function* lookAhead(game, root, plies) {
  let nodes = 0;

  /** @param {P} position */
  function guess(position) {
    const outcome = game.outcome(position);
    return outcome === null ? game.estimate(position) : outcome && outcome * Infinity;
  }

  /**
   * @param {P} position @param {number} left plies @param {number} alpha @param {number} beta
   * @returns {Generator<void, number>}
   */
  function* search(position, left, alpha, beta) {
    if (++nodes % NODES_BETWEEN_PAUSES === 0) yield;
    if (!left || game.outcome(position) !== null) return guess(position);
    const max = game.toMove(position) === 1;
    const children = game.moves(position).map((move) => game.play(position, move));
    // The likeliest move first makes the most cuts.
    if (left > 1) children.sort((a, b) => max ? guess(b) - guess(a) : guess(a) - guess(b));
    for (const child of children) {
      const found = yield* search(child, left - 1, alpha, beta);
      if (max) alpha = Math.max(alpha, found);
      else beta = Math.min(beta, found);
      if (alpha >= beta) break;
    }
    return max ? alpha : beta;
  }

  const sign = game.toMove(root) === 1 ? 1 : -1, moves = game.moves(root);
  const values = new Map(moves.map((move) => [move, 0]));
  /** @param {M} move */
  const worth = (move) => sign * (values.get(move) ?? 0);
  let best = moves[0];
  for (let depth = 1; depth <= plies; depth++) {
    nodes++;
    const open = moves.filter((move) => isFinite(worth(move))); // a forced win stays one
    for (const move of open) {
      values.set(move, yield* search(game.play(root, move), depth - 1, -Infinity, Infinity));
    }
    // Only a better move takes over: so it keeps the quickest win, and the slowest loss.
    best = open.reduce((a, b) => worth(b) > worth(a) ? b : a, best);
  }
  return { values, best, plies, nodes };
}
