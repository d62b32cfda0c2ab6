// What the games share whose positions end in ":2" when Player 2 is to move.

/** @import { Picture, SmallGame } from "./game.js" */
import { solver } from "../analysis/solve.js";

/** @param {string} position @returns {1 | 2} */
export function toMove(position) {
  return position.endsWith(":2") ? 2 : 1;
}

/** @param {string} position */
export function withoutTurn(position) {
  return position.endsWith(":2") ? position.slice(0, -2) : position;
}

/** @param {string} body @param {number} player */
export function withTurn(body, player) {
  return player === 1 ? body : `${body}:2`;
}

/**
 * A game that ends when the player to move has no move: that player loses, or in misère wins.
 * @param {Omit<SmallGame, "toMove" | "outcome" | "players" | "first" | "ply" | "formatMoves"
 *   | "facts">} own
 * @param {boolean} misere
 * @returns {SmallGame}
 */
export function lastMoveGame(own, misere) {
  /** @param {string} position */
  function outcome(position) {
    if (own.moves(position).length) return null;
    return (toMove(position) === 1) === misere ? 1 : -1;
  }
  const rules = { ...own, toMove, outcome };
  return {
    ...rules,
    players: ["Player 1", "Player 2"],
    first: 1,
    ply: () => 0,
    formatMoves: (moves) => moves.join(","),
    facts: solver(rules, own.canonical),
  };
}

/** The picture of such a game, which has no winning line.
 * @param {Picture["kind"]} kind @param {string[][]} rows @returns {Picture} */
export function plainPicture(kind, rows) {
  return { kind, rows, highlighted: [] };
}
