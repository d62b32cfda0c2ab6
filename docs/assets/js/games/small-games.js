// The games that are small enough to solve in a browser, and finding one by name.

/** @import { SmallGame } from "./game.js" */
import { InputProblem } from "../lib/input-problem.js";
import { quoted } from "../lib/words.js";
import { hexapawn } from "./hexapawn.js";
import { nim } from "./nim.js";
import { sticks } from "./sticks.js";
import { threeInARow } from "./three-in-a-row.js";

/** @type {[family: string, title: string][]} */
export const GAME_MENU = [
  ["tictactoe", "Tic-tac-toe"],
  ["misere", "Misère tic-tac-toe"],
  ["hexapawn", "Hexapawn"],
  ["nim", "Nim"],
  ["nim-misere", "Misère Nim"],
  ["sticks", "Sticks"],
  ["sticks-misere", "Misère sticks"],
];
export const MOST_TAKEN = 5;
export const USUAL_MOST = 3;

/** @type {Map<string, SmallGame>} */
const made = new Map();

/** The game of this name. It is the same object each time, so that nothing is solved twice.
 * @param {string} name as `--game` takes it @param {string} first as `--first` takes it */
export function readGame(name, first = "x") {
  if (!/^[xo]$/i.test(first)) {
    throw new InputProblem(`The first player is x or o, not ${quoted(first)}.`);
  }
  const player = /o/i.test(first) ? 2 : 1;
  const game = made.get(`${name} ${player}`) ?? make(name, player);
  if (game.first !== player) {
    throw new InputProblem(
      `first=o is for tic-tac-toe and its misère form. In ${game.name}, ` +
        "end the position with :2 when Player 2 is to move.",
    );
  }
  made.set(`${name} ${player}`, game);
  return game;
}

/** @param {string} name @param {1 | 2} first @returns {SmallGame} */
function make(name, first) {
  const misere = name.includes("misere");
  if (name === "tictactoe" || name === "misere") return threeInARow(misere, first);
  if (name === "hexapawn") return hexapawn();
  if (name === "nim" || name === "nim-misere") return nim(misere);
  const most = Number(name.match(/^sticks(?:-misere)?: *(\d+)$/)?.[1]);
  if (most >= 1 && most <= MOST_TAKEN) return sticks(most, misere);
  throw new InputProblem(
    `The explorer has no game ${quoted(name)}. Choose from the menu “Game”; ` +
      `in sticks, a move takes at most ${MOST_TAKEN}.`,
  );
}
