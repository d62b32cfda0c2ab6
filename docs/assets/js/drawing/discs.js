// A board of discs and its columns' values, with the shapes and classes of the static figures.

/** @import { Look } from "../analysis/look-ahead.js" */
/** @import { Picture } from "../games/game.js" */
import { svg } from "../lib/dom.js";
import { numberText } from "../lib/words.js";
import { shifted, textArt } from "./art.js";

const CELL = 50, NUMBERS = 22, VALUES = 30;

/** @param {Picture} picture @param {number} [newest] the column that was played last */
export function discsArt({ rows, highlighted }, newest) {
  const columns = rows[0].length, width = columns * CELL, height = rows.length * CELL;
  /** @param {number} cell */
  const centre = (cell) => [cell % columns, Math.floor(cell / columns)].map(middle);
  const marks = rows.flat(), art = [svg("rect", { class: "card", width, height, rx: 6 })];
  const top = marks.findIndex((mark, cell) => mark && cell % columns + 1 === newest);
  for (const [cell, mark] of marks.entries()) {
    const [cx, cy] = centre(cell);
    if (cell === top) {
      const square = { x: cx - 24, y: cy - 24, width: 48, height: 48, rx: 5 };
      art.push(svg("rect", { class: `new-${mark.toLowerCase()}`, ...square }));
    }
    const kind = mark ? (mark === "X" ? "solid-x" : "hollow-o") : "hole";
    art.push(svg("circle", { class: kind, cx, cy, r: mark ? 18 : 4 }));
  }
  if (highlighted.length) {
    const d = `M${highlighted.map((square) => centre(square - 1)).join("L")}`;
    art.push(svg("path", { class: "strike-edge", d, "stroke-width": 12 }));
    art.push(svg("path", { class: "strike", d, "stroke-width": 5 }));
  }
  const numbers = rows[0].map((_, index) =>
    textArt(`${index + 1}`, middle(index), height + NUMBERS / 2, "muted", "middle", 13)
  );
  return fitted(width, height + NUMBERS, [...art, ...numbers]);
}

/** Slanted badges, as no rating is. @param {number} columns @param {Look<number>} [look] */
export function valuesArt(columns, look) {
  const badges = [...look?.values ?? []].map(([column, value]) => {
    const text = (isFinite(value) ? "≈ " : "") + numberText(value);
    const art = [
      svg("path", { class: "badge-estimate", d: "M-19 2H24L19 23H-24z" }),
      textArt(text, 0, 12.5, "strong", "middle", 12),
    ];
    if (column === look?.best) art.push(svg("path", { class: "edge best", d: "M-23 28H18" }));
    return shifted(art, middle(column - 1), 0);
  });
  return fitted(columns * CELL, VALUES, badges);
}

/** @param {number} index of a row or column */
function middle(index) {
  return (index + 0.5) * CELL;
}

/** As wide as its parent. @param {number} width @param {number} height @param {Element[]} art */
function fitted(width, height, art) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "gt", viewBox, "aria-hidden": true }, ...art);
}
