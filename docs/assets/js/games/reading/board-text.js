// Cutting a 3×3 board's text into its squares, however it was typed, printed or pasted.

import { InputProblem, problemWords } from "../../lib/input-problem.js";
import { counted, quoted } from "../../lib/words.js";
import { DIVIDER, SIDE, unframed } from "./board-frames.js";
import { EMPTY_SIGNS, isNumber, markOf, readMarks } from "./board-marks.js";
import { GAME_MENU_NAME, MOVES_FIELD, NUMBER_TREES, spacedWords, tidy } from "./typed-text.js";

/** @typedef {string[][]} Rows */

const SQUARES = SIDE * SIDE, MOST_CHARACTERS = 20_000, EXAMPLE = quoted("XO.......");
const LIST_ITEM = /"([^"]*)"|'([^']*)'|([^\s,[\](){}]+)|([[({])/g;

/** The board as X, O and dots. Whether play can reach it is not checked.
 * @param {string} typed @param {string[]} notes is added to */
export function readBoard(typed, notes) {
  const text = tidy(typed);
  if (text.length > MOST_CHARACTERS) {
    throw new InputProblem("That is far too much text for a board. Give one board alone.");
  }
  const readings = [...unframed(text)].flatMap((bare) => [...readingsOf(bare)])
    .map((rows) => rows.filter((row) => row.length));
  let fault;
  for (const rows of readings.filter(fits)) {
    try {
      return readMarks(rows.flat(), rows.length > 1, notes);
    } catch (error) {
      fault ??= problemWords(error);
    }
  }
  const [nearest] = [...readings].sort((a, b) => distance(a) - distance(b));
  throw new InputProblem(notABoard(text, readings[0], fault) ?? fault ?? misfit(nearest));
}

/** @param {Rows} rows */
function strays(rows) {
  return rows.flat().map((cell) => cell.trim()).filter((cell) =>
    !markOf(cell) && !/^-?\d$/.test(cell)
  );
}

/** How much would have to change to make it a board. @param {Rows} rows */
function distance(rows) {
  const [width, height] = rows.length > 1 ? [SIDE, SIDE] : [SQUARES, 1];
  const wrong = rows.reduce((sum, row) => sum + Math.abs(row.length - width), 0);
  return wrong + Math.abs(rows.length - height) * width + [...strays(rows).join("")].length +
    rows.flat().filter((cell) => cell === " ").length * 5 / 8;
}

/** @param {Rows} rows */
function fits(rows) {
  return [1, SIDE].includes(rows.length) &&
    rows.every((row) => row.length * rows.length === SQUARES);
}

/** @param {string} text */
function isList(text) {
  return /^\s*[[({]/.test(text);
}

/** Ways to cut the text into rows of cells, the likeliest first.
 * @param {string} text @returns {Generator<Rows>} */
function* readingsOf(text) {
  if (isList(text)) return yield listReading(text);
  text = text.match(/^\s*(["'])([^"']*)\1\s*$/)?.[2] ?? text;
  let lines = withoutDividers(text.split(/[\n/]/).filter(Boolean));
  /** @type {Rows} */
  let fields = [];
  const separator = [..."|;,\t"].find((each) => text.includes(each));
  if (separator) {
    fields = lines.filter((line) => line.trim() || line.includes(separator))
      .map((line) => line.split(separator).map((field) => unquoted(field.trim()).trim()));
    yield* fieldReadings(fields, separator === "|");
    // Or each field is a whole row, as in XO.|.X.|..O
    lines = lines.flatMap((line) => line.split(separator)).filter(Boolean).map(unquoted);
  }
  // A space is a square only where nothing else stands for an empty one.
  if (!namesEmptySquares(lines)) yield lines.map((line) => [...line.replaceAll("\t", "")]);
  yield lines.map((line) => [...line.replace(/\s/g, "")]);
  yield lines.map(spacedWords);
  if (fields.length && separator !== "|") yield withoutPadding(fields);
}

/** @param {string} field */
function unquoted(field) {
  return field.replace(/^["']+|["']+$/g, "");
}

/** Each field as one square, if most of them look like one.
 * @param {Rows} cells @param {boolean} framed */
function* fieldReadings(cells, framed) {
  const filled = cells.flat().filter(Boolean);
  const squares = filled.filter((cell) => markOf(cell) || [...cell].length === 1);
  if (filled.length && 2 * squares.length <= filled.length) {
    if (filled.every(isNumber)) yield cells;
    return;
  }
  yield cells;
  if (framed && cells.every((row) => !row[0] && !row.at(-1))) {
    yield cells.map((row) => row.slice(1, -1));
  } else if (namesEmptySquares(filled)) { // then empty fields at the end are only padding
    yield cells.map((row) => row.slice(0, row.map(Boolean).lastIndexOf(true) + 1));
  }
}

/** A spreadsheet saves empty cells to the right of the board and below it. @param {Rows} cells */
function withoutPadding(cells) {
  if (cells.some((row) => row.length !== cells[0].length)) return cells; // it pads every row alike
  const oneRow = !cells.slice(1).flat().some(Boolean) && cells[0].length >= SQUARES;
  const [columns, rows] = oneRow ? [SQUARES, 1] : [SIDE, SIDE];
  const outside = cells.flatMap((row, index) => index < rows ? row.slice(columns) : row);
  return outside.some(Boolean) ? cells : cells.slice(0, rows).map((row) => row.slice(0, columns));
}

/** @param {string[]} texts */
function namesEmptySquares(texts) {
  return texts.some((text) => EMPTY_SIGNS.some((sign) => text.includes(sign)));
}

/** Drops the lines drawn between rows, but never a row of empty squares such as -|-|-.
 * @param {string[]} lines */
function withoutDividers(lines) {
  if (lines.length === 1 || !lines.some((line) => line.includes("|"))) return lines;
  return lines.filter((line) => !DIVIDER.test(line));
}

/** A list as Python or JSON prints it: of cells, of rows, or of lists of cells.
 * @param {string} text */
function listReading(text) {
  /** @type {Rows} */
  const rows = [[]];
  for (const [, double, single, bare, opening] of text.matchAll(LIST_ITEM)) {
    if (opening) rows.push([]);
    else rows[rows.length - 1].push(double ?? single ?? bare);
  }
  const cells = rows.flat();
  const areRows = cells.every((cell) => [...cell].length > 1 && !markOf(cell) && !isNumber(cell));
  return areRows ? cells.map((cell) => [...cell]) : rows;
}

/** What else the text looks like, if anything. @param {string} text @param {Rows} rows
 * @param {string} [fault] of a reading that fits */
function notABoard(text, rows, fault) {
  // Several lines of 0, 1 and 2 are meant as a board, even if they do not make one.
  const isCodedRows = text.trim().includes("\n") && !/[3-9]/.test(text);
  if (/^[\s,]*\d[\d\s,]*$/.test(text) && !isCodedRows) {
    return `${
      quoted(text.trim())
    } looks like moves, not a board. Give moves with ${MOVES_FIELD}, ` +
      `write the board like ${EXAMPLE}, or name another game with ${GAME_MENU_NAME}.`;
  }
  const isBoard = rows.length === SIDE && rows.some((row) => row.length === SIDE) &&
    rows.flat().every((cell) => /^([012]|-1)$/.test(cell));
  if (isList(text) && rows.length && rows.flat().every(isNumber) && (fault || !isBoard)) {
    return `That is a list of numbers. For a number tree, use ${NUMBER_TREES}; for moves, ` +
      `${MOVES_FIELD}; for a board, ${SQUARES} of 1 (X), -1 or 2 (O), and 0.`;
  }
}

/** @param {Rows} rows */
function misfit(rows) {
  const [stray] = strays(rows);
  const advice = (stray ? `${quoted(stray)} is no mark. ` : "") +
    `Write X, O or a dot for every square, row by row, like ${EXAMPLE}.`;
  if (rows.length <= 1) {
    return `That board has ${counted(rows.flat().length, "square")}, not ${SQUARES}. ${advice}`;
  }
  if (rows.length !== SIDE) return `That board has ${rows.length} rows, not ${SIDE}. ${advice}`;
  const index = rows.findIndex((row) => row.length !== SIDE);
  const squares = counted(rows[index].length, "square");
  return `Row ${index + 1} of that board has ${squares}, not ${SIDE}. ${advice}`;
}
