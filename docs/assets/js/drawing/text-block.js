// Somebody's words in a drawing: broken into lines, with the room that they need.

import { textArt } from "./art.js";

/** @typedef {{lines: string[], width: number, height: number}} TextBlock */

export const LINE = 14;
const WIDEST_LINE = 104;

/** A generous guess: measuring would slow a click, and a saved picture may get another font.
 * @param {string} text */
export function textWidth(text, size = 11) {
  let ems = 0;
  for (const character of text) {
    if (/[ .,/'il]/.test(character)) ems += 0.4;
    else if (/[\da-ln-vx-zαβ=−≤≥]/.test(character)) ems += 0.66;
    else if (/[MWmw@%∞]/.test(character)) ems += 1.05;
    else ems += character < "\u0250" ? 0.8 : 1.3;
  }
  return ems * size;
}

/** Breaks between words, and inside one only if it is too long. @param {string} text
 * @returns {TextBlock} */
export function textBlock(text, widest = WIDEST_LINE) {
  const lines = [];
  let line = "";
  for (const word of text.match(/\S+ ?/g) ?? []) {
    for (const piece of textWidth(word) > widest ? [...word] : [word]) {
      if (line && textWidth((line + piece).trim()) > widest) {
        lines.push(line.trim());
        line = "";
      }
      line += piece;
    }
  }
  if (line) lines.push(line);
  const width = Math.max(0, ...lines.map((each) => textWidth(each)));
  return { lines, width, height: lines.length * LINE };
}

/** @param {string[]} lines @param {number} middle @param {number} top @param {string} kind */
export function linesArt(lines, middle, top, kind) {
  return lines.map((line, index) => textArt(line, middle, top + (index + 0.5) * LINE, kind));
}
