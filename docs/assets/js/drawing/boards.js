// Square boards of any size, with the shapes and classes of the static figures.

/** @import { BoardGame, Picture } from "../games/game.js" */
/** @import { Child } from "../lib/dom.js" */
import { html, svg } from "../lib/dom.js";
import { canvas, labelled } from "./art.js";

/** The share of a board's side that is left free at each edge. */
export const BOARD_MARGIN = 0.065;

/** @typedef {(centre: number[], cell: number) => string} Outline a path's data */
/** @typedef {Record<string, [kind: string, outline: Outline]>} Pieces by mark */

/** @type {Pieces} */
const MARKS = { X: ["mark-x", cross], O: ["mark-o", ring] };
/** @type {Pieces} */
const PAWNS = { X: ["solid-x", pawn], O: ["hollow-o", pawn] };

/** @param {Picture} picture @param {number} size */
function squareSize({ rows }, size) {
  return size * (1 - 2 * BOARD_MARGIN) / rows.length;
}

/** @param {Picture} picture @param {number} square @param {number} size */
export function squareCentre(picture, square, size) {
  const side = picture.rows.length, cell = squareSize(picture, size);
  const row = Math.floor((square - 1) / side), column = (square - 1) % side;
  return [size * BOARD_MARGIN + (column + 0.5) * cell, size * BOARD_MARGIN + (row + 0.5) * cell];
}

/**
 * The grid and its marks.
 * @param {Picture} picture
 * @param {number} size
 * @param {number} [newest] the square to tint
 */
export function boardArt(picture, size, newest) {
  const marks = picture.rows.flat(), cell = squareSize(picture, size);
  const card = svg("rect", { class: "card", width: size, height: size, rx: size * 0.09 });
  const art = svg("g", {}, card);
  if (newest) {
    const [x, y] = squareCentre(picture, newest, size).map((middle) => middle - cell / 2);
    const tint = `new-${marks[newest - 1].toLowerCase()}`;
    art.append(svg("rect", { class: tint, x, y, width: cell, height: cell }));
  }
  art.append(gridArt(picture, size));
  // One path for each player's marks: a large tree has thousands of them.
  for (const [mark, [kind, outline]] of Object.entries(picture.kind === "pawns" ? PAWNS : MARKS)) {
    let d = "";
    for (let index = marks.indexOf(mark); index >= 0; index = marks.indexOf(mark, index + 1)) {
      d += outline(squareCentre(picture, index + 1, size), cell);
    }
    if (d) art.append(svg("path", { class: kind, d, "stroke-width": Math.min(cell * 0.15, 6) }));
  }
  return art;
}

/** @param {Picture} picture @param {number} size */
function gridArt(picture, size) {
  const cell = squareSize(picture, size), edge = size * BOARD_MARGIN;
  const side = picture.rows.length;
  let d = "";
  for (let line = 1; line < side; line++) {
    const at = edge + line * cell;
    d += `M${at} ${edge}v${side * cell}M${edge} ${at}h${side * cell}`;
  }
  return svg("path", { class: "grid", d, "stroke-width": size < 60 ? 0.8 : 1 });
}

/** @type {Outline} */
function cross([x, y], cell) {
  const arm = cell * 0.5;
  return `M${x - arm / 2} ${y - arm / 2}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`;
}

/** @type {Outline} */
function ring([x, y], cell) {
  const radius = cell * 0.29, half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

/** @type {Outline} */
function pawn([x, y], cell) {
  const [head, neck, foot] = [cell * 0.17, cell * 0.09, cell * 0.27];
  return `M${x - foot} ${y + cell * 0.35}L${x - neck} ${y - cell * 0.04}` +
    `a${head} ${head} 0 1 1 ${2 * neck} 0L${x + foot} ${y + cell * 0.35}z`;
}

/** A board with its winning line.
 * @param {Picture} picture @param {number} size @param {number} [newest] */
export function positionArt(picture, size, newest) {
  const art = boardArt(picture, size, newest);
  const line = picture.highlighted.map((square) => squareCentre(picture, square, size));
  if (line.length) {
    const [x1, y1] = line[0], [x2, y2] = line[line.length - 1];
    const [dx, dy] = [(x2 - x1) * 0.18, (y2 - y1) * 0.18];
    const d = `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
    art.append(svg("path", { class: "strike", d, "stroke-width": Math.min(size * 0.032, 5) }));
  }
  return art;
}

/** A dashed frame around one square.
 * @param {Picture} picture @param {number} square @param {number} size */
export function squareFrameArt(picture, square, size) {
  const side = squareSize(picture, size) - 6;
  const [x, y] = squareCentre(picture, square, size).map((middle) => middle - side / 2);
  return svg("rect", { class: "guide", x, y, width: side, height: side, rx: 4 });
}

/** A small board with words under it.
 * @param {BoardGame} game @param {string} position @param {number} size @param {Child[]} caption */
export function captionedBoard(game, position, size, ...caption) {
  const art = canvas(size, size, boardArt(game.picture(position), size));
  return html("div", {}, labelled(art, game.describe(position)), ...caption);
}
