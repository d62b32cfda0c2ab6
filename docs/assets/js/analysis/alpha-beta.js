// Alpha-beta on a small tree, with its trace. Tests hold it to Python's.

/** @import { Game } from "../games/game.js" */
/** @import { Value } from "../lib/values.js" */
import { average, higher, isLess, lower } from "../lib/values.js";

/** @typedef {"cut" | "keep"} Equal what to do where a branch can at best equal another */
/**
 * @template P, M
 * @typedef {{kind: "enter", position: P, alpha: Value, beta: Value}
 *   | {kind: "cut", position: P, skipped: M[]}
 *   | {kind: "leave", position: P, value: Value}} TraceEvent
 */

/**
 * Searches from left to right. Yields the trace, and returns the value.
 * @template P, M
 * @param {Game<P, M>} game @param {P} position @param {Equal} equal
 * @param {Value} alpha @param {Value} beta
 * @returns {Generator<TraceEvent<P, M>, Value>}
 */
export function* alphaBeta(game, position, equal, alpha = -Infinity, beta = Infinity) {
  yield { kind: "enter", position, alpha, beta };
  const max = game.toMove(position) === 1, moves = game.moves(position);
  const chances = game.chances?.(position) ?? [];
  if (chances.length) { // an average needs every child's exact value
    const values = [];
    for (const move of moves) values.push(yield* alphaBeta(game, game.play(position, move), equal));
    const value = average(chances, values);
    yield { kind: "leave", position, value };
    return value;
  }
  /** @type {Value} */
  let value = game.outcome(position) ?? (max ? -Infinity : Infinity);
  for (const [index, move] of moves.entries()) {
    const found = yield* alphaBeta(game, game.play(position, move), equal, alpha, beta);
    value = max ? higher(value, found) : lower(value, found);
    if (max) alpha = higher(alpha, value);
    else beta = lower(beta, value);
    if (index + 1 < moves.length && (isLess(beta, alpha) || (alpha === beta && equal === "cut"))) {
      yield { kind: "cut", position, skipped: moves.slice(index + 1) };
      break;
    }
  }
  yield { kind: "leave", position, value };
  return value;
}
