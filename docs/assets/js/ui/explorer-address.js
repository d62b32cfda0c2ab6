// The explorer's address, which holds all that it shows.

/** @typedef {{moves: number[], symmetry: boolean, ratings: boolean}} View */
/** @import { BoardGame } from "../games/game.js" */
import { positionAfter } from "../games/game.js";
import { InputProblem } from "../lib/input-problem.js";
import { queryDoubts } from "../lib/query.js";
import { quoted } from "../lib/words.js";

/** @typedef {View & {embed: boolean}} Address */

/** @param {BoardGame} game @param {Partial<Address>} address */
export function explorerLink(game, address) {
  return `explore.html${explorerQuery(game, address)}`;
}

/** With `moves` and not `board`, as mail programs drop trailing dots.
 * @param {BoardGame} game @param {Partial<Address>} address */
export function explorerQuery(game, address) {
  const { moves = [], symmetry = false, ratings = true, embed = false } = address;
  const options = [symmetry && "symmetry=1", !ratings && "ratings=0", embed && "embed=1"];
  return `?${[`moves=${game.formatMoves(moves)}`, ...options.filter(Boolean)].join("&")}`;
}

/** @param {BoardGame} game @param {string} text */
export function explorerDoubts(game, text) {
  const query = new URLSearchParams(text);
  return [
    ...queryDoubts(query, ["moves", "board", "symmetry", "ratings", "embed"]),
    ...game.moveDoubts(query.get("moves") ?? ""),
  ];
}

/** @param {BoardGame} game @param {string} text @returns {Address} */
export function readExplorerQuery(game, text) {
  const query = new URLSearchParams(text);
  /** @param {string} name @param {string} usual */
  const flag = (name, usual) => {
    const value = query.get(name) ?? usual;
    if (value === "0" || value === "1") return value === "1";
    throw new InputProblem(`${name} is ${quoted(value)}, but it can only be 0 or 1.`);
  };
  const board = query.has("board") ? game.parse(query.get("board") ?? "") : null;
  const moves = query.has("moves") || !board
    ? game.parseMoves(query.get("moves") ?? "")
    : game.movesTo(board);
  if (board && board !== positionAfter(game, moves)) {
    throw new InputProblem("Its moves do not lead to its board. Give one or the other.");
  }
  return {
    moves,
    symmetry: flag("symmetry", "0"),
    ratings: flag("ratings", "1"),
    embed: flag("embed", "0"),
  };
}
