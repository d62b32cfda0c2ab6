// What is said after a game against the perfect player.

/** @import { Move, SmallGame } from "../games/game.js" */
/** @import { MoveWords } from "./boards/board.js" */
import { positionAfter, positionsOf, ratingWords } from "../games/game.js";
import { html } from "../lib/dom.js";
import { explorerLink } from "./explorer-link.js";

/** @typedef {(game: SmallGame, position: string, made: Move, better: Move) => Element} Illustrate */

/**
 * The index of the move that changed the rating, or −1. The perfect player never changes it, and
 * nobody can change it for the better.
 * @param {SmallGame} game @param {Move[]} moves
 */
export function losingPly(game, moves) {
  const [first, ...later] = positionsOf(game, moves).map((each) => game.facts(each).rating);
  return later.findIndex((rating) => rating !== first);
}

/**
 * @param {{game: SmallGame, side: string, moves: Move[]}} played `side` is the reader's
 * @param {MoveWords} words
 * @param {Illustrate} [illustrate]
 */
export function gameReview({ game, side, moves }, words, illustrate) {
  /** @param {number} plies @param {string} text */
  const link = (plies, text) =>
    html("a", { href: explorerLink(game, { moves: moves.slice(0, plies) }) }, text);
  const ply = losingPly(game, moves);
  if (ply < 0) {
    const gameLink = link(moves.length, "See the game in the explorer");
    return [html("p", {}, noMistakeWords(game, side), gameLink)];
  }
  const position = positionAfter(game, moves.slice(0, ply)),
    { rating, best } = game.facts(position);
  /** @param {Move} move */
  const ratingAfter = (move) => game.facts(game.play(position, move)).rating;
  const safe = game.moves(position).filter((move) => ratingAfter(move) === rating);
  const [was, became] = [rating, ratingAfter(moves[ply])]
    .map((each) => each ? `“${ratingWords(game, each)}”` : "a tie");
  const text = `The rating changed from ${was} to ${became} on ply ${ply + 1}, ` +
    `when you ${words.did(moves[ply])}. ` +
    `${words.anyOf(safe)} would have kept the ${rating ? "win" : "tie"}. ${words.marked ?? ""}`;
  return [
    html("p", {}, text, link(ply, "See that choice in the explorer")),
    illustrate?.(game, position, moves[ply], best[0]),
  ];
}

/** @param {SmallGame} game @param {string} side */
function noMistakeWords(game, side) {
  const first = side === game.players[0], { rating } = game.facts(game.start());
  if (first ? rating >= 0 : rating <= 0) return "The rating never changed: you made no mistake. ";
  return "Your side was lost from the start, so no move of yours was to blame. " +
    `Try going ${first ? "second" : "first"}. `;
}
