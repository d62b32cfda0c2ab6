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

/** Input that only the command line can draw. Both fields are safe for a shell. */
export class PastLimit extends InputProblem {
  /** @param {string} message @param {string} game @param {string} position */
  constructor(message, game, position = "") {
    super(message);
    this.game = game;
    this.position = position;
  }
}

const ALSO_SPELT = new Map([
  ["tic-tac-toe", "tictactoe"],
  ["mnk:3,3,3", "tictactoe"],
  ["connect-4", "connect4"],
  ["connectfour", "connect4"],
  ["connect-four", "connect4"],
]);
const EXAMPLES = new Map([
  ["mnk", "mnk:4,3,3"],
  ["connect", "connect:5,4,4"],
  ["sticks", "sticks:3"],
  ["sticks-misere", "sticks-misere:3"],
]);
const LONGEST_SIDE = 15;

/** @type {Map<string, SmallGame>} */
const made = new Map();

/** The same object for the same game, so that nothing is solved twice.
 * @param {string} name as `--game` takes it @param {string} first as `--first` takes it */
export function readGame(name, first = "x") {
  if (!/^[xo]$/i.test(first)) {
    throw new InputProblem(`The first player is x or o, not ${quoted(first)}.`);
  }
  const typed = name.toLowerCase().replaceAll("è", "e").replace(/\s/g, "")
    .replace(/([:,])(\d{1,9})(?!\d)/g, (_, mark, digits) => mark + Number(digits));
  const plain = ALSO_SPELT.get(typed) ?? typed, player = /o/i.test(first) ? 2 : 1;
  const game = made.get(`${plain} ${player}`) ?? make(plain, player) ?? refuse(plain, name);
  if (game.first !== player) {
    throw new InputProblem(
      `first=o is for tic-tac-toe and its misère form. In ${game.name}, ` +
        "end the position with :2 when Player 2 is to move.",
    );
  }
  made.set(`${plain} ${player}`, game);
  return game;
}

/** @param {string} name @param {1 | 2} first @returns {SmallGame | undefined} */
function make(name, first) {
  const misere = name.includes("misere");
  if (name === "tictactoe" || name === "misere") return threeInARow(misere, first);
  if (name === "hexapawn") return hexapawn();
  if (name === "nim" || name === "nim-misere") return nim(misere);
  if (!/^sticks(-misere)?:\d{1,9}$/.test(name)) return undefined;
  const most = Number(name.split(":")[1]);
  if (!most) {
    throw new InputProblem("A player must be able to take at least 1 stick. Try sticks:3.");
  }
  if (most > MOST_TAKEN) {
    throw new PastLimit(`In the explorer, a move takes at most ${MOST_TAKEN} sticks.`, name);
  }
  return sticks(most, misere);
}

/** @param {string} name @param {string} typed @returns {never} */
function refuse(name, typed) {
  const example = EXAMPLES.get(name.split(":")[0]);
  if (/^(mnk|connect):\d{1,9},\d{1,9},\d{1,9}$/.test(name)) {
    const [columns, rows, k] = name.split(":")[1].split(",").map(Number);
    const longer = Math.max(columns, rows);
    if (!columns || !rows || longer > LONGEST_SIDE) {
      throw new InputProblem(`A board has 1 to ${LONGEST_SIDE} columns and rows. Try ${example}.`);
    }
    if (!k || k > longer) {
      throw new InputProblem(
        `No line of ${k} fits a ${columns}×${rows} board. Choose K from 1 to ${longer}.`,
      );
    }
  } else if (example) {
    throw new InputProblem(`${quoted(typed)} needs its numbers. Write it like ${example}.`);
  } else if (name !== "connect4" && name !== "numbers") {
    throw new InputProblem(`There is no game ${quoted(typed)}. Choose from the menu “Game”.`);
  }
  throw new PastLimit(
    `The explorer has only tic-tac-toe, hexapawn, Nim and sticks, not ${name}.`,
    name,
  );
}
