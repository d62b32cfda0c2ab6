// Tic-tac-toe, looked up in the data that the engine exports. Nothing here rates or finds a win.
// A position is nine marks in reading order, with a dot for an empty square.

/** @import { BoardGame, Facts, Picture } from "./game.js" */
import { CLASSES, SYMMETRIES } from "engine";
import { upTo } from "../lib/collections.js";
import { InputProblem } from "../lib/input-problem.js";
import { counted, quoted } from "../lib/words.js";

const EMPTY = ".........", SQUARES = upTo(9);

/** @type {BoardGame} */
export const TICTACTOE = {
  start: () => EMPTY,
  toMove: (board) => ply(board) % 2 ? 2 : 1,
  moves,
  play,
  outcome,

  players: ["X", "O"],
  mostPlies: SQUARES.length,
  ply,
  picture,
  describe,
  withMark,
  symmetries: SYMMETRIES.map(({ name, sources }) => (
    { name, image: (board) => imageOf(board, sources) }
  )),
  canonical: (board) => reached(board).canonical,
  classes: Object.keys(CLASSES),
  facts: (board) => reached(board).facts,
  parse,
  parseMoves,
  moveDoubts,
  formatMoves: (squares) => squares.join(""),
  movesTo: (board) => routeBetween(EMPTY, board) ?? [],
};

/** @param {string} board */
function moves(board) {
  return outcome(board) === null ? squaresWith(board, ".") : [];
}

/** @param {string} board @param {number} square */
function play(board, square) {
  return withMark(board, square, nextMark(board));
}

/** @param {string} board */
function outcome(board) {
  const { rating, ratingRule } = reached(board).facts;
  return ratingRule ? null : rating;
}

/** @param {string} board */
function ply(board) {
  return board.replaceAll(".", "").length;
}

/** @param {string} board */
function nextMark(board) {
  return "XO"[ply(board) % 2];
}

/** @param {string} board @param {string} mark */
function squaresWith(board, mark) {
  return SQUARES.filter((square) => board[square - 1] === mark);
}

/** @param {string} board @param {number} square @param {string} mark */
function withMark(board, square, mark) {
  return board.slice(0, square - 1) + (mark || ".") + board.slice(square);
}

/** @param {string} board @param {number[]} sources */
function imageOf(board, sources) {
  return sources.map((source) => board[source]).join("");
}

/** @param {string} board any marks, whether or not a game reaches them @returns {Picture} */
function picture(board) {
  const marks = [...board].map((mark) => mark === "." ? "" : mark);
  const rows = [0, 3, 6].map((first) => marks.slice(first, first + 3));
  return { kind: "grid", rows, highlighted: lookUp(board)?.line ?? [] };
}

/** @param {string} board */
function describe(board) {
  const marks = ["X", "O"].filter((mark) => board.includes(mark))
    .map((mark) => `${mark} on ${squaresWith(board, mark).join(", ")}`);
  return marks.join(" and ") || "the empty board";
}

/** @type {Map<string, {canonical: string, line: number[], facts: Facts}>} */
const lookedUp = new Map();

/** The entry of a board's class, turned to fit it; none if no game reaches it.
 * @param {string} board */
function lookUp(board) {
  if (lookedUp.has(board)) return lookedUp.get(board);
  const sources = SYMMETRIES.find((each) => imageOf(board, each.sources) in CLASSES)?.sources;
  if (!sources) return undefined;
  const canonical = imageOf(board, sources);
  const [rating, plies, games, prunedGames, best, ratingRule, reason, choices, lines] =
    CLASSES[canonical];
  /** @param {string} digits */
  const squares = (digits) => [...digits].map((digit) => sources[+digit - 1] + 1).sort();
  const rulePlayer = reason ? { reason, choices: squares(choices) } : null;
  const facts = { rating, plies, games, prunedGames, best: squares(best), ratingRule, rulePlayer };
  lookedUp.set(board, { canonical, line: squares(lines[0] ?? ""), facts });
  return lookedUp.get(board);
}

/** @param {string} board */
function reached(board) {
  const found = lookUp(board);
  if (!found) throw new Error(`No game reaches ${board}`);
  return found;
}

/** @param {string} board @param {string} goal @returns {number[] | undefined} */
function routeBetween(board, goal) {
  if (board === goal) return [];
  for (const square of moves(board).filter((square) => goal[square - 1] === nextMark(board))) {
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
  if (!lookUp(board)) {
    throw new InputProblem("No game reaches that board: play went on after a player had won.");
  }
  return board;
}
