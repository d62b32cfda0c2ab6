// The rules of tic-tac-toe and of its misère form.
// A position is nine marks in reading order, with a dot for an empty square.

/** @import { Move, Picture } from "./game.js" */
import { SYMMETRIES } from "constants";
import { solver } from "../analysis/solve.js";
import { upTo } from "../lib/collections.js";

const SQUARES = upTo(9);

// In Python's order, as a picture strikes through the first.
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
  .map((digits) => [...digits].map(Number));

/** @param {boolean} misere @param {1 | 2} first */
export function threeInARow(misere, first) {
  /** @type {[string, string]} */
  const players = ["X", "O"];
  /** @param {string} board @returns {1 | 2} */
  const toMove = (board) => (ply(board) + first) % 2 ? 1 : 2;
  /** @param {string} board */
  function outcome(board) {
    const line = LINES.find((line) => isComplete(board, line));
    if (line) return (board[line[0] - 1] === "X") === misere ? -1 : 1;
    return board.includes(".") ? null : 0;
  }
  const rules = {
    start: () => ".........",
    toMove,
    /** @param {string} board */
    moves: (board) => outcome(board) === null ? squaresWith(board, ".") : [],
    /** @param {string} board @param {Move} square */
    play: (board, square) => withMark(board, Number(square), players[toMove(board) - 1]),
    outcome,
  };
  return {
    ...rules,
    name: misere ? "misere" : "tictactoe",
    title: misere ? "Misère tic-tac-toe" : "Tic-tac-toe",
    goal: `${players[first - 1]} starts. The first to get 3 in a row ` +
      `${misere ? "loses" : "wins"}. Squares are numbered from 1, row by row.`,
    players,
    first,
    ply,
    picture,
    describe,
    /** @param {Move} square */
    describeMove: (square) => `square ${square}`,
    canonical,
    /** @param {Move[]} squares */
    formatMoves: (squares) => squares.join(""),
    facts: solver(rules, canonical),
  };
}

/** @param {string} board @param {string} mark */
export function squaresWith(board, mark) {
  return SQUARES.filter((square) => board[square - 1] === mark);
}

/** @param {string} board @param {number} square @param {string} mark */
export function withMark(board, square, mark) {
  return board.slice(0, square - 1) + (mark || ".") + board.slice(square);
}

/** @param {string} board */
export function completedLines(board) {
  return LINES.filter((line) => isComplete(board, line));
}

/** @param {string} board @param {number[]} sources */
export function imageOf(board, sources) {
  return sources.map((index) => board[index]).join("");
}

/** A board as the rows of a picture. @param {string} board */
export function rowsOf(board) {
  const marks = [...board].map((mark) => mark === "." ? "" : mark);
  return [0, 3, 6].map((first) => marks.slice(first, first + 3));
}

/** @param {string} board @param {number[]} line */
function isComplete(board, line) {
  const mark = board[line[0] - 1];
  return mark !== "." && mark === board[line[1] - 1] && mark === board[line[2] - 1];
}

/** @param {string} board */
function ply(board) {
  return board.replaceAll(".", "").length;
}

/** The first image in the alphabet. Only that one is built, which keeps solving quick.
 * @param {string} board */
function canonical(board) {
  let least = SYMMETRIES[0].sources;
  for (let each = 1; each < SYMMETRIES.length; each++) {
    const { sources } = SYMMETRIES[each];
    let index = 0;
    while (index < 8 && board[sources[index]] === board[least[index]]) index++;
    if (board[sources[index]] < board[least[index]]) least = sources;
  }
  return imageOf(board, least);
}

/** @param {string} board any marks, whether or not a game reaches them @returns {Picture} */
function picture(board) {
  return { kind: "grid", rows: rowsOf(board), highlighted: completedLines(board)[0] ?? [] };
}

/** @param {string} board */
function describe(board) {
  const marks = ["X", "O"].filter((mark) => board.includes(mark))
    .map((mark) => `${mark} on ${squaresWith(board, mark).join(", ")}`);
  return marks.join(" and ") || "the empty board";
}
