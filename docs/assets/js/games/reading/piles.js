// The positions of Nim and of sticks, as numbers or as the command line draws them.

/** @import { SmallGame } from "../game.js" */
import { InputProblem } from "../../lib/input-problem.js";
import { grouped, quoted } from "../../lib/words.js";
import { LARGEST_PILE, MOST_PILES } from "../nim.js";
import { PastLimit } from "../small-games.js";
import { withTurn } from "../turns.js";
import { splitTurn, tidy } from "./typed-text.js";

const LARGEST_HEAP = 30;
const COMMAND_LINE = { piles: 100, sticks: 100_000, digits: 20 };
// Labels, words, tables and groups of marks are for the command line, and are refused here.
const NUMBERS = /^[-\d\s,;()[\]"]*$/, STROKES = /^(\s*(\|+|\|( \|)+|\(none\)) *(\n|$))+\s*$/;
const PRINTED = /^[\s"]*\d+"?\)|^\s*\(\d+\):(\s|\d+\s+\d)|\b(0\d\d|01\b)|:[\s\d]*[^\s\d]|---/s;

/** @param {SmallGame} game @param {string} text */
export function readPiles(game, text) {
  const [body, player] = plainly(text, "3,4,5", (body) => STROKES.test(body) || isOneList(body));
  const words = STROKES.test(body)
    ? body.split("\n").filter((line) => line.trim()).map(barsIn)
    : wordsIn(body);
  if (!words.length) {
    throw new InputProblem("There are no piles here. Write their sizes like 3,4,5.");
  }
  const hint = /^[1-9]{2,20}$/.test(words.join()) && !body.includes("|")
    ? ` For several piles, part them, like ${[...words[0]]}.`
    : "";
  const sizes = words.map((word) => readPile(word, "3,4,5", hint));
  if (sizes.length > COMMAND_LINE.piles || sizes.reduce((a, b) => a + b) > COMMAND_LINE.sticks) {
    throw new InputProblem(
      `Nim has at most ${COMMAND_LINE.piles} piles and ${grouped(COMMAND_LINE.sticks)} sticks ` +
        "in all. Try fewer.",
    );
  }
  const position = withTurn(sizes.join(), player);
  if (sizes.length > MOST_PILES || Math.max(...sizes) > LARGEST_PILE) {
    const limit = `The explorer takes up to ${MOST_PILES} piles of up to ${LARGEST_PILE} sticks.`;
    throw new PastLimit(limit + hint, game.name, position);
  }
  return position;
}

/** @param {SmallGame} game @param {string} text */
export function readHeap(game, text) {
  const example = "21, or 21:2 with Player 2 to move";
  const [body, player] = plainly(text, example, (body) => /^([|\s]*|\s*-?\d+\s*)$/.test(body));
  const size = readPile(body.includes("|") ? barsIn(body) : body.trim(), example);
  const position = withTurn(String(size), player);
  if (size > LARGEST_HEAP) {
    throw new PastLimit(`The explorer takes up to ${LARGEST_HEAP} sticks.`, game.name, position);
  }
  return position;
}

/** The text before the player, and the player.
 * @param {string} typed @param {string} example @param {(body: string) => boolean} isPlain
 * @returns {[body: string, player: number]} */
function plainly(typed, example, isPlain) {
  const text = tidy(typed);
  if (!PRINTED.test(text) && isPlain(text.split(":")[0])) {
    const [body, player] = splitTurn(text);
    if (isPlain(body)) return [body, player];
  }
  throw new InputProblem(
    `The explorer takes plain numbers of sticks, not ${quoted(text.trim())}. ` +
      `Write it like ${example}.`,
  );
}

/** One row of numbers, or one column that cannot be binary. @param {string} text */
function isOneList(text) {
  const rows = text.split(/[\n;()[\]]/).map(wordsIn).filter((row) => row.length);
  const isColumn = rows.every((row) => row.length === 1) && !/^[01,]*1[01][01,]*$/.test(`${rows}`);
  return NUMBERS.test(text) && (rows.length < 2 || isColumn);
}

/** @param {string} text @returns {string[]} */
function wordsIn(text) {
  return text.match(/[^\s,;()[\]"]+/g) ?? [];
}

/** @param {string} text */
function barsIn(text) {
  return String(text.split("|").length - 1);
}

/** @param {string} word @param {string} example */
function readPile(word, example, hint = "") {
  if (!/^\d+$/.test(word)) {
    throw new InputProblem(`${quoted(word)} is not a number of sticks. Write it like ${example}.`);
  }
  if (word.length > COMMAND_LINE.digits || Number(word) > COMMAND_LINE.sticks) {
    throw new InputProblem(
      `A pile holds at most ${grouped(COMMAND_LINE.sticks)} sticks. Try a smaller one.${hint}`,
    );
  }
  return Number(word);
}
