// The positions of the games on a 3×3 board, and why no game reaches some.

/** @import { SmallGame } from "../game.js" */
import { InputProblem, problemWords } from "../../lib/input-problem.js";
import { counted, quoted } from "../../lib/words.js";
import { reachable } from "../game.js";
import { completedLines, squaresWith } from "../three-in-a-row.js";
import { withTurn } from "../turns.js";
import { readBoard } from "./board-text.js";
import { splitTurn } from "./typed-text.js";

/** @param {SmallGame} game @param {string} text @param {string[]} notes is added to */
export function readPawns(game, text, notes) {
  const [body, player] = splitTurn(text), board = readBoard(body, notes);
  const position = withTurn(board, player), otherTurn = withTurn(board, 3 - player);
  const positions = reachable(game);
  if (positions.has(position)) return position;
  const remedy = positions.has(otherTurn)
    ? `It is Player ${3 - player}'s turn there: write ${quoted(otherTurn)}.`
    : `The game starts at ${quoted(game.start())}, and X moves up.`;
  throw new InputProblem(`No game of hexapawn reaches ${quoted(position)}. ${remedy}`);
}

/** @param {SmallGame} game @param {string} text @param {string[]} notes is added to */
export function readThreeInARow(game, text, notes) {
  let board;
  try {
    board = readBoard(text, notes);
  } catch (error) {
    board = linkedBoard(text);
    if (!board || whyUnreachable(game, board, game.first)) {
      throw new InputProblem(problemWords(error));
    }
  }
  const fault = whyUnreachable(game, board, game.first);
  if (!fault) return board;
  const remedy = whyUnreachable(game, board, 3 - game.first)
    ? ""
    : `; or, if ${game.first === 1 ? "O began, tick" : "X began, clear"} the box “O began”`;
  throw new InputProblem(`No game reaches ${quoted(board)}: ${fault}${remedy}.`);
}

/** Links may put bars anywhere in rows of equal length, which the command line does not allow.
 * @param {string} text */
function linkedBoard(text) {
  const board = text.replace(/[/|]/g, "").replace(/[-_]/g, ".").toUpperCase();
  const rows = text.split(text.includes("/") ? "/" : "|").filter(Boolean);
  const lengths = new Set(rows.map((row) => row.replaceAll("|", "").length));
  return /^[XO.]{9}$/.test(board) && lengths.size === 1 ? board : undefined;
}

/** @param {SmallGame} game @param {string} board @param {number} first */
function whyUnreachable(game, board, first) {
  const [starter, second] = first === 1 ? "XO" : "OX";
  const [xs, os] = ["X", "O"].map((mark) => squaresWith(board, mark).length);
  const lead = first === 1 ? xs - os : os - xs;
  if (lead === -1) {
    return `${second} has more marks than ${starter}, as if ${second} had started. ` +
      `${starter} starts here, so swap the marks`;
  }
  if (lead < 0 || lead > 1) {
    return `${xs > os ? "X" : "O"} moved twice in a row (X has ${counted(xs, "mark")} and ` +
      `O has ${os}). ${starter} must have as many marks as ${second}, or one more`;
  }
  const owners = new Set(completedLines(board).map(([square]) => board[square - 1]));
  if (owners.size > 1) {
    return "both players have a line, but the game ends at the first. Break one of them";
  }
  // Two lines of one player always cross here, as parallel ones would take six marks.
  const [owner] = owners, last = lead ? starter : second;
  if (owner && owner !== last) {
    const deed = game.name === "misere" ? "had made a line" : "had won";
    return `${last} moved after ${owner} ${deed}. Take one ${last} away`;
  }
}
