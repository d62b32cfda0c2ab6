// Art as an SVG file that needs no stylesheet.

import { PAINTS } from "constants";
import { setAttributes, svg } from "../lib/dom.js";
import { shifted, textArt } from "./art.js";
import { LINE, textBlock } from "./text-block.js";

const MARGIN = 14, NOTE_GAP = 6, NARROWEST_NOTE = 340;

/**
 * @param {Element[]} art is moved into the file
 * @param {{width: number, height: number}} size @param {string} description
 * @param {string[]} notes go under the art
 */
export function svgFile(art, size, description, notes) {
  const right = Math.max(size.width, notes.length ? NARROWEST_NOTE : 0), lines = [];
  let bottom = size.height;
  for (const note of notes) {
    bottom += NOTE_GAP;
    for (const line of textBlock(note, right).lines) {
      lines.push(textArt(line, 0, bottom + LINE / 2, "", "start"));
      bottom += LINE;
    }
  }
  const [width, height] = [right, bottom].map((side) => Math.ceil(side + 2 * MARGIN));
  const file = svg(
    "svg",
    { class: "gt", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, description),
    svg("rect", { class: "backdrop", width, height, rx: 8 }),
    shifted([...art, ...lines], MARGIN, MARGIN),
  );
  // As attributes: LibreOffice paints a shape black if its colour comes from a <style>.
  for (const [selector, attributes] of PAINTS) {
    for (const element of file.querySelectorAll(selector)) setAttributes(element, attributes);
  }
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}
