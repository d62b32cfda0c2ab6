// What the scripts know of a game. The names are those of game.py.

/** @import { RatingRule, RulePlayerReason } from "engine" */
/** @import { Fraction } from "../lib/values.js" */

/**
 * The rules. Positions never change, and know whose turn it is.
 * @template P, M
 * @typedef {object} Game
 * @property {() => P} start
 * @property {(position: P) => 1 | 2} toMove
 * @property {(position: P) => M[]} moves always in the same order; none once the game is over
 * @property {(position: P, move: M) => P} play
 * @property {(position: P) => number | null} outcome from Player 1's side; null until the end
 * @property {(position: P) => Fraction[]} [chances] of the moves, where chance decides
 */

/**
 * @typedef {object} Picture
 * @property {"grid" | "pawns" | "sticks" | "text"} kind
 * @property {string[][]} rows a mark for each square, with "" for an empty one
 * @property {number[]} highlighted the squares of a winning line, from 1 in reading order
 */

/**
 * What the engine has worked out about a position.
 * @typedef {object} Facts
 * @property {number} rating
 * @property {number | null} plies until best play ends in a win
 * @property {number} games
 * @property {number} prunedGames
 * @property {number[]} best moves
 * @property {RatingRule | null} ratingRule none for a leaf
 * @property {{reason: RulePlayerReason, choices: number[]} | null} rulePlayer none for a leaf
 */

/**
 * What it takes, beyond the rules, to show a game, link to it and rate it.
 * @typedef {object} Board
 * @property {[string, string]} players
 * @property {number} mostPlies
 * @property {(position: string) => number} ply
 * @property {(position: string) => Picture} picture
 * @property {(position: string) => string} describe for somebody who cannot see it
 * @property {(position: string, square: number, mark: string) => string} withMark legal or not
 * @property {{name: string, image: (position: string) => string}[]} symmetries the identity first
 * @property {(position: string) => string} canonical the same for all of a symmetry class
 * @property {string[]} classes every canonical position
 * @property {(position: string) => Facts} facts
 * @property {(text: string) => string} parse
 * @property {(text: string, position?: string) => number[]} parseMoves from there, or the start
 * @property {(text: string) => string[]} moveDoubts how moves are read, if there is another way
 * @property {(moves: number[]) => string} formatMoves
 * @property {(position: string) => number[]} movesTo the first order of moves that leads there
 */

/** @typedef {Game<string, number> & Board} BoardGame a move is a square, from 1 in reading order */

/** @template P, M @param {Game<P, M>} game @param {M[]} moves */
export function positionAfter(game, moves) {
  return moves.reduce((position, move) => game.play(position, move), game.start());
}

/** @template P, M @param {Game<P, M>} game @param {P} position */
export function isOver(game, position) {
  return game.outcome(position) !== null;
}

/** The name of the player to move. @param {BoardGame} game @param {string} position */
export function moverOf(game, position) {
  return game.players[game.toMove(position) - 1];
}

/** @param {BoardGame} game @param {number | null} rating */
export function ratingWords(game, rating) {
  if (rating === null) return "not rated";
  return rating ? `${game.players[rating > 0 ? 0 : 1]} wins` : "tie";
}
