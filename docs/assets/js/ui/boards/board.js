// What the play widget asks of a board, and what the boards share.

/** @import { Move, SmallGame } from "../../games/game.js" */
import { BADGE, badgeArt } from "../../drawing/art.js";
import { ratingWords } from "../../games/game.js";

/**
 * @typedef {object} View
 * @property {SmallGame} game
 * @property {string} side the reader's
 * @property {Move[]} moves from the start
 * @property {number | null} picked the square of a piece that the reader is about to move
 * @property {Map<Move, number>} ratings after each move; empty while they are hidden
 * @property {Move} [losing] the move that lost a finished game
 */

/**
 * @typedef {object} MoveWords
 * @property {(move: Move) => string} did as in "you took square 4"
 * @property {(moves: Move[]) => string} anyOf as in "Square 3 or 7 would have kept the tie"
 * @property {string} key to the ratings
 * @property {string} [marked] how the board shows the losing move, if it does
 */

/**
 * @callback MakeBoard
 * @param {SmallGame} game
 * @param {(move: Move) => void} onMove
 * @param {(square: number) => void} onPick
 * @returns {{element: HTMLElement, words: MoveWords, show: (view: View) => void}}
 */

/** @param {SmallGame} game one that cannot end in a tie */
export function winnersKey({ players: [first, second] }) {
  return `After that move: +1 ${first} wins, −1 ${second} wins.`;
}

/** A badge by its centre, if there is a rating.
 * @param {number | undefined} rating @param {number[]} centre */
export function badgeAt(rating, [x, y]) {
  if (rating === undefined) return [];
  return [badgeArt(rating, x - BADGE.width / 2, y - BADGE.height / 2)];
}

/** The end of a button's name. @param {SmallGame} game @param {number | undefined} rating */
export function ratingLabel(game, rating) {
  return rating === undefined ? "" : `, ${ratingWords(game, rating)}`;
}
