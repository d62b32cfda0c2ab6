// Text and badges, with the shapes and classes of the static figures.

import { setAttributes, svg } from "../lib/dom.js";
import { ratingNumeral } from "../lib/words.js";

export const BADGE = { width: 28, height: 17 };

/** @param {Element | Element[]} art @param {number} x @param {number} y */
export function shifted(art, x, y) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...[art].flat());
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y the middle of the letters
 */
export function textArt(text, x, y, kind = "muted", anchor = "middle", size = 11) {
  const place = { x, y: y + size * 0.36, "font-size": size, "text-anchor": anchor };
  return svg("text", { class: kind, ...place }, text);
}

/** The dashed box of a rating that is not shown.
 * @param {number} x @param {number} y @param {typeof BADGE} size */
export function blankArt(x, y, size) {
  return svg("rect", { class: "badge-blank", x, y, ...size, rx: 4 });
}

/** @param {number | null} rating null for a node that is not rated yet */
export function badgeArt(rating, x = 0, y = 0) {
  if (rating === null) return blankArt(x, y, BADGE);
  const side = rating > 0 ? "x" : "o";
  const shape = rating
    ? svg("rect", { class: `badge-${side}`, x, y, ...BADGE, rx: rating > 0 ? 1 : 8.5 })
    : svg("path", { class: "badge-tie", d: `M${x} ${y + 8.5}l6 -8.5h16l6 8.5l-6 8.5h-16z` });
  const ink = rating ? `strong on-badge-${side}` : "strong";
  return svg("g", {}, shape, textArt(ratingNumeral(rating), x + 14, y + 8.5, ink, "middle", 11.5));
}

/** @param {number} width @param {number} height @param {Element[]} art */
export function canvas(width, height, ...art) {
  return svg("svg", { class: "gt", width, height, "aria-hidden": "true" }, ...art);
}

/** A canvas that is one image to a screen reader. @param {Element} art @param {string} label */
export function labelled(art, label) {
  return setAttributes(art, { "aria-hidden": null, role: "img", "aria-label": label });
}
