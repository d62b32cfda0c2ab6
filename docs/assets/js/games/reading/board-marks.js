// What each square of a typed board holds: X, O or nothing.

import { InputProblem } from "../../lib/input-problem.js";
import { quoted } from "../../lib/words.js";
import { squaresWith } from "../three-in-a-row.js";
import { MOVES_FIELD, NUMBER_TREES } from "./typed-text.js";

export const EMPTY_SIGNS = [...".-_·•*bB□–—⬜⬛◻◼◽◾▫▪🔲🔳➖☐"];

const SIGNS = { X: [..."Xx×✕✖✗✘❌❎"], O: [..."Oo○◯〇⭕🅾"], ".": [...EMPTY_SIGNS, ""] };
const NAMES = {
  X: ["x", "cross"],
  O: ["o", "nought", "circle"],
  ".": ["e", "empty", "blank", "free", "none", "null", "nil", "nan", "undefined"],
};
const PLAYERS_AS_NUMBERS = ["1", "1,2", "-1,1"];

/** A sign, or a program's constant such as EMPTY, PLAYER_X or Cell.O. @param {string} cell */
export function markOf(cell) {
  const name = cell.match(/^(?:[a-z]{3,}[._])*([a-z]+)$/i)?.[1].toLowerCase() ?? "";
  return Object.entries(SIGNS).find(([, signs]) => signs.includes(cell))?.[0] ??
    Object.entries(NAMES).find(([, names]) => names.includes(name))?.[0];
}

/** @param {string} cell */
export function isNumber(cell) {
  return /^[-+]?\d{1,15}(\.\d*)?$/.test(cell);
}

/** @param {string[]} typed @param {boolean} inRows @param {string[]} notes is added to */
export function readMarks(typed, inRows, notes) {
  const cells = typed.map((cell) => cell.trim());
  if (cells.every(isNumber)) return fromNumbers(cells.map(Number), inRows, notes);
  const marks = cells.map(markOf), board = marks.map((mark) => mark ?? ".").join("");
  const unread = [...cells.keys()].filter((index) => !marks[index]);
  const strangers = [...new Set(unread.map((index) => cells[index]))].sort();
  /** @param {number} first */
  const numberedFrom = (first) => unread.every((index) => cells[index] === String(index + first));
  const playersAreNumbers = strangers.every(isNumber) &&
    PLAYERS_AS_NUMBERS.includes(strangers.join());
  if (playersAreNumbers && marks.includes(".") && !/[XO]/.test(board)) {
    if (numberedFrom(1)) {
      notes.push("1 was read as X and any 2 as O, not as the numbers of empty squares.");
    }
    return cells.map((cell, index) => marks[index] ?? (cell === "1" ? "X" : "O")).join("");
  }
  // A free square may show its own number, counted from 1 as we print it, or from 0.
  if (numberedFrom(0) && unread.join() !== "0") return board;
  if (strangers.join() === "0" && !marks.includes(".")) {
    if (marks.includes("O") || !zeroCouldPlay(board)) return board;
  }
  for (const index of unread) {
    if (cells[index] === "0") {
      throw new InputProblem(
        `Square ${index + 1} holds a zero, which could be O or an empty square. ` +
          "Write the letter O, or a dot.",
      );
    }
    if (cells[index] !== String(index + 1)) {
      const alike = /^[\u0370-\u04ff]$/.test(cells[index]) ? ", which is not a Latin letter" : "";
      throw new InputProblem(
        `Unknown mark ${quoted(cells[index])} on square ${index + 1}${alike}. Use X, O or a dot.`,
      );
    }
  }
  return board;
}

/** @param {number[]} numbers @param {boolean} inRows @param {string[]} notes */
function fromNumbers(numbers, inRows, notes) {
  /** @param {number} first */
  const countFrom = (first) => numbers.every((number, index) => number === index + first);
  if (countFrom(0) || (inRows && countFrom(1))) {
    notes.push(
      "Each square holds its own number, so this was read as the empty board. For moves, " +
        `use ${MOVES_FIELD}, and for a number tree ${NUMBER_TREES}.`,
    );
    return ".".repeat(numbers.length);
  }
  const o = [-1, 2].find((o) => numbers.every((number) => [0, 1, o].includes(number)));
  if (!o) {
    throw new InputProblem(
      "A board of numbers has 1 for X, -1 or 2 for O, and 0 for an empty square.",
    );
  }
  const board = numbers.map((number) => ".XO"[[0, 1, o].indexOf(number)]).join("");
  // Some programs write 0 for a player, and the third number for an empty square.
  if (board.includes(".") && zeroCouldPlay(board)) {
    notes.push(`1 was read as X, ${o} as O, and 0 as an empty square.`);
  }
  return board;
}

/** Whether the squares read as empty are as many as X's opponent could hold.
 * @param {string} board */
function zeroCouldPlay(board) {
  return Math.abs(squaresWith(board, "X").length - squaresWith(board, ".").length) <= 1;
}
