// The positions of Nim and of sticks, as numbers or as the command line draws them.

/** @import { SmallGame } from "../game.js" */
import { InputProblem } from "../../lib/input-problem.js";
import { grouped, quoted } from "../../lib/words.js";
import { LARGEST_PILE, MOST_PILES } from "../nim.js";
import { PastLimit } from "../small-games.js";
import { withTurn } from "../turns.js";
import { splitTurn } from "./typed-text.js";

const LARGEST_HEAP = 30;
const COMMAND_LINE = { piles: 100, sticks: 100_000, digits: 20 };

/** @param {SmallGame} game @param {string} text */
export function readPiles(game, text) {
  const [body, player] = splitTurn(text);
  const drawn = body.includes("|") && /^[|\s]+$/.test(body.replaceAll("(none)", ""));
  const words = drawn
    ? body.split("\n").filter((line) => line.trim()).map(barsIn)
    : body.match(/[^\s,;()[\]"]+/g);
  if (!words) throw new InputProblem("There are no piles here. Write their sizes like 3,4,5.");
  const sizes = words.map((word) => readPile(word, "3,4,5"));
  if (sizes.length > COMMAND_LINE.piles || sizes.reduce((a, b) => a + b) > COMMAND_LINE.sticks) {
    throw new InputProblem(
      `Nim has at most ${COMMAND_LINE.piles} piles and ${grouped(COMMAND_LINE.sticks)} sticks ` +
        "in all. Try fewer.",
    );
  }
  const position = withTurn(sizes.join(), player);
  if (sizes.length > MOST_PILES || Math.max(...sizes) > LARGEST_PILE) {
    const limit = `The explorer takes up to ${MOST_PILES} piles of up to ${LARGEST_PILE} sticks.`;
    throw new PastLimit(limit, game.name, position);
  }
  return position;
}

/** @param {SmallGame} game @param {string} text */
export function readHeap(game, text) {
  const [body, player] = splitTurn(text), word = body.trim();
  const drawn = /^[|\s]+$/.test(word);
  const size = readPile(drawn ? barsIn(word) : word, "21, or 21:2 with Player 2 to move");
  const position = withTurn(String(size), player);
  if (size > LARGEST_HEAP) {
    throw new PastLimit(`The explorer takes up to ${LARGEST_HEAP} sticks.`, game.name, position);
  }
  return position;
}

/** @param {string} text */
function barsIn(text) {
  return String(text.split("|").length - 1);
}

/** @param {string} word @param {string} example */
function readPile(word, example) {
  if (!/^\d+$/.test(word)) {
    throw new InputProblem(`${quoted(word)} is not a number of sticks. Write it like ${example}.`);
  }
  if (word.length > COMMAND_LINE.digits || Number(word) > COMMAND_LINE.sticks) {
    throw new InputProblem(
      `A pile holds at most ${grouped(COMMAND_LINE.sticks)} sticks. Try a smaller one.`,
    );
  }
  return Number(word);
}
