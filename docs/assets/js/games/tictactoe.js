// Tic-tac-toe, with what the story's widgets need beyond its rules.

/** @import { BoardGame, RulePlayer } from "./game.js" */
import { SYMMETRIES } from "engine";
import { InputProblem } from "../lib/input-problem.js";
import { counted, quoted } from "../lib/words.js";
import { moverOf, reachable } from "./game.js";
import { imageOf, SQUARES, squaresWith, threeInARow, withMark } from "./three-in-a-row.js";

const GAME = threeInARow(false, 1), { moves, play, outcome } = GAME, EMPTY = GAME.start();

/** @type {BoardGame} */
export const TICTACTOE = {
  ...GAME,
  mostPlies: SQUARES.length,
  withMark,
  symmetries: SYMMETRIES.map(({ name, sources }) => (
    { name, image: (board) => imageOf(board, sources) }
  )),
  get classes() {
    return [...reachable(GAME, GAME.canonical)].sort();
  },
  facts: (board) => ({ ...GAME.facts(board), rulePlayer: rulePlayer(board) }),
  parse,
  parseMoves,
  moveDoubts,
  movesTo: (board) => routeBetween(EMPTY, board) ?? [],
};

/** Win if you can, otherwise block, otherwise move anywhere.
 * @param {string} board @returns {RulePlayer | null} */
function rulePlayer(board) {
  const free = moves(board), [own, other] = GAME.toMove(board) === 1 ? "XO" : "OX";
  /** @param {string} mark */
  const completing = (mark) => free.filter((square) => outcome(withMark(board, square, mark)));
  const wins = completing(own), blocks = completing(other);
  if (wins.length) return { reason: "win", choices: wins };
  if (blocks.length) return { reason: "block", choices: blocks };
  return free.length ? { reason: "free", choices: free } : null;
}

/** @param {string} board @param {string} goal @returns {number[] | undefined} */
function routeBetween(board, goal) {
  if (board === goal) return [];
  for (const square of moves(board).filter((square) => goal[square - 1] === moverOf(GAME, board))) {
    const rest = routeBetween(play(board, square), goal);
    if (rest) return [square, ...rest];
  }
}

/** @param {string} text */
function parseMoves(text, board = EMPTY) {
  /** @type {number[]} */
  const squares = [];
  for (const character of text.replace(/[\s,]/g, "")) {
    const move = `Move ${squares.length + 1}`, square = Number(character);
    if (!SQUARES.includes(square)) {
      throw new InputProblem(
        `${move} of ${quoted(text)} is ${quoted(character)}, not a square from 1 to 9.`,
      );
    }
    if (outcome(board) !== null) throw new InputProblem(`${move} comes after the game has ended.`);
    if (!moves(board).includes(square)) {
      throw new InputProblem(`${move} plays square ${square}, which is already taken.`);
    }
    squares.push(square);
    board = play(board, square);
  }
  return squares;
}

/** @param {string} text */
function moveDoubts(text) {
  const words = text.match(/\d+/g) ?? [], joined = words.find((word) => word.length > 1);
  if (!joined || words.length === 1) return [];
  const squares = [...words.join("")].join(" ");
  return [`${joined} is no square, so each digit was read as one: ${squares}.`];
}

/** @param {string} text */
function parse(text) {
  const board = text.toUpperCase().replace(/[-_]/g, ".").replace(/[/|]/g, "");
  const stranger = [...board].find((mark) => !"XO.".includes(mark));
  if (stranger) {
    throw new InputProblem(
      `The board ${quoted(text)} holds ${quoted(stranger)}. Use X, O and dots.`,
    );
  }
  if (board.length !== 9) {
    const hint = board.length < 9
      ? " Mail programs sometimes drop the dots at the end of a link."
      : "";
    throw new InputProblem(`The board has ${counted(board.length, "square")}, not 9.${hint}`);
  }
  const rows = text.split(text.includes("/") ? "/" : "|").filter(Boolean);
  if (new Set(rows.map((row) => row.replaceAll("|", "").length)).size > 1) {
    throw new InputProblem(`The rows of ${quoted(text)} differ in length. Give each 3 squares.`);
  }
  const [xs, os] = ["X", "O"].map((mark) => squaresWith(board, mark).length);
  if (xs !== os && xs !== os + 1) {
    throw new InputProblem(
      `The board has ${xs} X and ${os} O, but X starts and the players take turns.`,
    );
  }
  if (!routeBetween(EMPTY, board)) {
    throw new InputProblem("No game reaches that board: play went on after a player had won.");
  }
  return board;
}
