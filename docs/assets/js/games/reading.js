// Positions and moves of the small games, as people type or paste them.
// The files in reading/ follow the command line's readers, and tests hold them to those.

/** @import { Move, SmallGame } from "./game.js" */
import { InputProblem } from "../lib/input-problem.js";
import { readPawns, readThreeInARow } from "./reading/boards.js";
import { hasSquares, readNamed, readSquares, wordsOf } from "./reading/move-text.js";
import { readHeap, readPiles } from "./reading/piles.js";
import { tidy } from "./reading/typed-text.js";

/** The notes say how it was read, where there is another way.
 * @param {SmallGame} game @param {string} text @returns {{position: string, notes: string[]}} */
export function readPosition(game, text) {
  /** @type {string[]} */
  const notes = [];
  if (game.name.startsWith("nim")) return { position: readPiles(game, text), notes };
  if (game.name.startsWith("sticks")) return { position: readHeap(game, text), notes };
  try {
    return { position: (hasSquares(game) ? readThreeInARow : readPawns)(game, text, notes), notes };
  } catch (error) {
    // A doubtful reading may be the reason why no game reaches the board.
    if (error instanceof InputProblem) error.message = [...notes, error.message].join(" ");
    throw error;
  }
}

/** @param {SmallGame} game @param {string} position @param {string} text
 * @returns {{moves: Move[], notes: string[]}} */
export function readMoves(game, position, text) {
  /** @type {string[]} */
  const notes = [];
  const moves = hasSquares(game)
    ? readSquares(game, position, tidy(text), notes)
    : readNamed(game, position, wordsOf(tidy(text)), notes);
  return { moves, notes };
}

/** The first order of moves that leads to a board of tic-tac-toe, in either form.
 * @param {SmallGame} game @param {string} board */
export function movesTo(game, board) {
  /** @param {string} from @returns {Move[] | undefined} */
  function route(from) {
    if (from === board) return [];
    const mark = game.players[game.toMove(from) - 1];
    for (const square of game.moves(from).filter((each) => board[Number(each) - 1] === mark)) {
      const rest = route(game.play(from, square));
      if (rest) return [square, ...rest];
    }
  }
  return route(game.start()) ?? [];
}
