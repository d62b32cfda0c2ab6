// Alpha-beta: the one search that the browser runs. Tests hold it to Python's.

/** @import { Game } from "../games/game.js" */

/** @typedef {"cut" | "keep"} Equal what to do where a branch can at best equal another */
/**
 * @template P, M
 * @typedef {{kind: "enter", position: P, alpha: number, beta: number}
 *   | {kind: "cut", position: P, skipped: M[]}
 *   | {kind: "leave", position: P, value: number}} TraceEvent
 */

/**
 * Searches from left to right. Yields the trace, and returns the value.
 * @template P, M
 * @param {Game<P, M>} game @param {P} position @param {Equal} equal
 * @returns {Generator<TraceEvent<P, M>, number>}
 */
export function* alphaBeta(game, position, equal, alpha = -Infinity, beta = Infinity) {
  yield { kind: "enter", position, alpha, beta };
  const max = game.toMove(position) === 1, moves = game.moves(position);
  let value = game.outcome(position) ?? (max ? -Infinity : Infinity);
  for (const [index, move] of moves.entries()) {
    const found = yield* alphaBeta(game, game.play(position, move), equal, alpha, beta);
    value = max ? Math.max(value, found) : Math.min(value, found);
    if (max) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    const beyond = max ? value > beta : value < alpha, level = value === (max ? beta : alpha);
    if (index + 1 < moves.length && (beyond || (level && equal === "cut"))) {
      yield { kind: "cut", position, skipped: moves.slice(index + 1) };
      break;
    }
  }
  yield { kind: "leave", position, value };
  return value;
}
