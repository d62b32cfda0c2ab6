// Moves as people type them: "5 1 9", "519", or (row, column) pairs.

/** @import { Move, SmallGame } from "../game.js" */
import { InputProblem, problemWords } from "../../lib/input-problem.js";
import { quoted } from "../../lib/words.js";
import { SIDE } from "./board-frames.js";

const MOST_LISTED = 20;
const PAIR = /[([{]\s*(\d{1,3})\s*[,;\s]\s*(\d{1,3})\s*[)\]}]/g;
const BARE_PAIRS = /^\s*\d+,\d+([\s;]+\d+,\d+)+\s*$/;
const BRACKETS = "For (row, column) pairs, use brackets: (1,1) (2,3).";

/** @param {string} text @returns {string[]} */
export function wordsOf(text) {
  return text.match(/[^\s,;()[\]{}'"]+/g) ?? [];
}

/** @param {SmallGame} game @param {string} board @param {string} text
 * @param {string[]} notes is added to */
export function readSquares(game, board, text, notes) {
  const words = wordsOf(text), found = [...text.matchAll(PAIR)];
  const pairs = found.map(([, row, column]) => [Number(row), Number(column)]);
  const onBoard = pairs.flat().every((number) => number >= 1 && number <= SIDE);
  const asSquares = () => readNamed(game, board, words, notes);
  if (!pairs.length || words.length !== 2 * pairs.length) {
    if (!BARE_PAIRS.test(text)) return asSquares();
    const moves = attempt(asSquares);
    if (typeof moves === "string") throw new InputProblem(`${moves} ${BRACKETS}`);
    if (words.every((word) => Number(word) <= SIDE)) {
      notes.push(`The moves were read as squares: ${words.join(" ")}. ${BRACKETS}`);
    }
    return moves;
  }
  if (found[0][0] === text.trim()) { // one flat list
    const moves = asSquares();
    if (onBoard) {
      notes.push(
        `${quoted(text.trim())} was read as two squares. For one row and column, ` +
          `write [[${words.join()}]].`,
      );
    }
    return moves;
  }
  const singly = attempt(asSquares);
  if (onBoard) {
    const squares = pairs.map(([row, column]) => String((row - 1) * SIDE + column));
    const moves = readNamed(game, board, squares, notes);
    if (typeof singly !== "string") {
      notes.push(`The moves were read as (row, column) pairs: squares ${squares.join(" ")}.`);
    }
    return moves;
  }
  if (typeof singly === "string") {
    throw new InputProblem(
      `${quoted(text.trim())} has a (row, column) pair that is off the board. Rows go from ` +
        `1 to ${SIDE}, and columns to ${SIDE}.${fromZeroHint(game, words)}`,
    );
  }
  notes.push(`The moves are not all rows and columns, so they were read as ${words.join(" ")}.`);
  return singly;
}

/** Each word is a move, or several digits that are.
 * @param {SmallGame} game @param {string} position @param {string[]} typed
 * @param {string[]} notes is added to */
export function readNamed(game, position, typed, notes) {
  const maySplit = game.moves(game.start()).every((move) => typeof move === "number");
  /** @type {Move[]} */
  const played = [];
  let words = typed, split = "";
  while (words.length) {
    const legal = game.moves(position), which = `Move ${played.length + 1}`;
    if (!legal.length) {
      throw new InputProblem(
        `${which}, ${quoted(words[0])}, comes after the game has ended. Leave it out.`,
      );
    }
    if (maySplit && /^\d{2,}$/.test(words[0])) {
      split = words[0];
      words = [...split, ...words.slice(1)];
    }
    const move = legal.find((each) => String(each) === words[0].toLowerCase());
    if (move === undefined) {
      const choice = legal.slice(0, MOST_LISTED).join(" ") +
        (legal.length > MOST_LISTED ? " …" : "");
      throw new InputProblem(
        `${which}, ${quoted(words[0])}, is not legal in ${quoted(position)}. Choose from ` +
          `${choice}, with spaces or commas between moves.${fromZeroHint(game, words)}`,
      );
    }
    played.push(move);
    position = game.play(position, move);
    words = words.slice(1);
  }
  if (split && typed.length > 1) {
    notes.push(`${split} is no move, so each digit was read as one: ${played.join(" ")}.`);
  }
  return played;
}

/** @param {SmallGame} game */
export function hasSquares(game) {
  return game.name === "tictactoe" || game.name === "misere";
}

/** @param {SmallGame} game @param {string[]} words */
function fromZeroHint(game, words) {
  return hasSquares(game) && words.includes("0") ? " Squares count from 1 here, not from 0." : "";
}

/** The moves, or what is wrong with them. @param {() => Move[]} read */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    return problemWords(error);
  }
}
