// Art as an SVG file that needs no stylesheet.

import { PAINTS } from "constants";
import { setAttributes, svg } from "../lib/dom.js";
import { shifted } from "./art.js";

const MARGIN = 14;

/**
 * @param {Element[]} art is moved into the file
 * @param {{width: number, height: number}} size @param {string} description
 */
export function svgFile(art, size, description) {
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side + 2 * MARGIN));
  const file = svg(
    "svg",
    { class: "gt", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, description),
    svg("rect", { class: "backdrop", width, height, rx: 8 }),
    shifted(art, MARGIN, MARGIN),
  );
  // As attributes: LibreOffice paints a shape black if its colour comes from a <style>.
  for (const [selector, attributes] of PAINTS) {
    for (const element of file.querySelectorAll(selector)) setAttributes(element, attributes);
  }
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}
