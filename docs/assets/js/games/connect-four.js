// Connect Four, with the `weighted-lines` estimate. A move is a column, from 1.

/** @import { Estimated } from "../analysis/look-ahead.js" */
/** @import { Picture } from "./game.js" */
import { upTo } from "../lib/collections.js";

/**
 * @typedef {object} Discs
 * @property {number[]} cells in reading order: 1 for X, −1 for O, and 0 if empty
 * @property {number} ply
 * @property {number} score the estimate; infinite once somebody has won
 */

const WIDTH = 7, HEIGHT = 6, CELLS = WIDTH * HEIGHT, COLUMNS = upTo(WIDTH);
/** What an open line counts for, by its discs. */
const WEIGHTS = [0, 1, 3, 9, Infinity];
const LINES = upTo(CELLS).flatMap((square) => linesFrom(square - 1));
const LINES_THROUGH = upTo(CELLS).map((square) => LINES.filter((l) => l.includes(square - 1)));

/** @type {Estimated<Discs, number> & {picture: (position: Discs) => Picture}} */
export const CONNECT_FOUR = {
  start: () => ({ cells: upTo(CELLS).fill(0), ply: 0, score: 0 }),
  toMove: ({ ply }) => ply % 2 ? 2 : 1,
  moves: ({ cells, score }) => isFinite(score) ? COLUMNS.filter((move) => !cells[move - 1]) : [],
  play,
  outcome: ({ ply, score }) => isFinite(score) ? (ply < CELLS ? null : 0) : Math.sign(score),
  estimate: ({ score }) => score,
  picture,
};

/** @param {number} cell */
function linesFrom(cell) {
  const column = cell % WIDTH, row = Math.floor(cell / WIDTH);
  return [[1, 0], [0, 1], [1, 1], [-1, 1]]
    .filter(([right, down]) => COLUMNS.includes(column + 1 + 3 * right) && row + 3 * down < HEIGHT)
    .map(([right, down]) => [0, 1, 2, 3].map((step) => cell + step * (right + down * WIDTH)));
}

/** Only the lines through the new disc change the score.
 * @param {Discs} position @param {number} move @returns {Discs} */
function play({ cells, ply, score }, move) {
  const disc = ply % 2 ? -1 : 1, after = cells.slice();
  let cell = CELLS - WIDTH + move - 1;
  while (cells[cell]) cell -= WIDTH;
  after[cell] = disc;
  for (const line of LINES_THROUGH[cell]) {
    const a = cells[line[0]], b = cells[line[1]], c = cells[line[2]], d = cells[line[3]];
    const discs = a * a + b * b + c * c + d * d, lead = (a + b + c + d) * disc;
    if (lead === discs) score += disc * (WEIGHTS[discs + 1] - WEIGHTS[discs]);
    else if (lead === -discs) score += disc * WEIGHTS[discs]; // the opponent's line is blocked
  }
  return { cells: after, ply: ply + 1, score };
}

/** @param {Discs} position @returns {Picture} */
function picture({ cells }) {
  const marks = cells.map((disc) => ["O", "", "X"][disc + 1]);
  const won = LINES.find((line) => line.every((cell) => cells[cell] * cells[line[0]] === 1));
  return {
    kind: "discs",
    rows: upTo(HEIGHT).map((row) => marks.slice((row - 1) * WIDTH, row * WIDTH)),
    highlighted: won?.map((cell) => cell + 1) ?? [],
  };
}
