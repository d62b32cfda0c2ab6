// The nodes of a number tree: how big each is, and what it shows.

/** @import { Claim, Window } from "../analysis/trace.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Value } from "../lib/values.js" */
/** @import { TextBlock } from "./text-block.js" */
import { claimText } from "../analysis/trace.js";
import { svg } from "../lib/dom.js";
import { numberText } from "../lib/words.js";
import { textArt } from "./art.js";
import { LINE, linesArt, textBlock, textWidth } from "./text-block.js";

/**
 * @typedef {object} NumberLook
 * @property {Claim | null | undefined} claim
 * @property {Window | undefined} window
 * @property {boolean} cut
 * @property {string} kind classes
 * @property {() => void} [onClick]
 */
/**
 * @typedef {object} NodeArt
 * @property {number} width
 * @property {number} height with room for all that it will show, so that no node moves
 * @property {number} filled the height that it takes now
 * @property {Element[]} art
 * @property {string} label says all that the art shows
 * @property {TextBlock} tag a leaf's name, which goes beyond it
 */

// A little over 44 px, which rounding would otherwise miss.
const FINGER = 44.25, SHAPE = 34, BADGE = 18, NO_TAG = textBlock("");

/** The width of the widest of them. @param {Value[]} values */
export function widthOfValues(values, size = 11) {
  return Math.max(...values.map((value) => textWidth(numberText(value), size)));
}

/** @param {TypedNode} leaf @param {NumberLook} look @param {number} numberWidth
 * @returns {NodeArt} */
export function leafArt({ name, typed, value }, { cut, onClick }, numberWidth) {
  const width = Math.max(onClick ? FINGER : 25, numberWidth + 7), height = onClick ? FINGER : 34;
  const art = [
    svg("rect", { class: "card", width, height, rx: 4 }),
    textArt(numberText(value), width / 2, height / 2, "strong", "middle", 13),
  ];
  const label = `${name}, ${numberText(value)}${cut ? ", cut" : ""}`;
  const tag = textBlock(typed.name || name.replace("leaf ", ""));
  return { width, height, filled: height, art, label, tag };
}

/**
 * From the top: a name too long for the shape, the shape, the value, the chooser, α and β.
 * @param {TypedNode} node @param {NumberLook} look @param {number} numberWidth
 * @param {boolean} mixed whether its ply has other choosers, so that it must show its own
 * @returns {NodeArt}
 */
export function parentArt({ name, chooser }, { claim, window, cut }, numberWidth, mixed) {
  const inside = textWidth(name) <= 17, above = inside ? NO_TAG : textBlock(name);
  const badgeWidth = Math.max(38, numberWidth + 20), isChance = chooser === "chance";
  const width = Math.max(badgeWidth + 8, above.width + 6), middle = width / 2;
  const badgeTop = above.height + SHAPE, notesTop = badgeTop + BADGE;
  const who = mixed ? [chooser] : [];
  const limits = window && !isChance && !cut
    ? [`α = ${numberText(window.alpha)}`, `β = ${numberText(window.beta)}`]
    : [];
  const art = [
    ...linesArt(above.lines, middle, 0, "strong"),
    ...shapeArt(chooser, inside ? name : "", middle, above.height),
    ...cut ? [] : claimArt(claim, middle, badgeTop, badgeWidth),
    ...linesArt(who, middle, notesTop, "muted"),
    ...linesArt(limits, middle, notesTop + who.length * LINE, ""),
  ];
  const state = cut ? "cut" : claim && claimText(claim);
  return {
    width,
    height: notesTop + (who.length + (isChance ? 0 : 2)) * LINE,
    filled: notesTop + (who.length + limits.length) * LINE,
    art,
    label: [name, chooser, state, ...limits].filter(Boolean).join(", "),
    tag: NO_TAG,
  };
}

/** @param {TypedNode["chooser"]} chooser @param {string} name
 * @param {number} middle @param {number} top */
function shapeArt(chooser, name, middle, top) {
  if (chooser === "chance") {
    const circle = svg("circle", { class: "chance", cx: middle, cy: top + 16, r: 14.5 });
    return [circle, textArt(name, middle, top + 16, "strong")];
  }
  const max = chooser === "MAX", [tip, base] = max ? [top + 1, top + 30] : [top + 30, top + 1];
  const d = `M${middle} ${tip}L${middle + 17} ${base}h-34z`;
  return [
    svg("path", { class: max ? "solid-x" : "hollow-o", d }),
    textArt(name, middle, top + (max ? 21 : 11), max ? "strong on-badge-x" : "strong"),
  ];
}

/** @param {NumberLook["claim"]} claim @param {number} middle @param {number} y
 * @param {number} width */
function claimArt(claim, middle, y, width) {
  const bound = claim && claim.relation !== "=";
  const kind = bound ? "badge-bound" : claim ? "badge-tie" : "badge-blank";
  const badge = svg("rect", { class: kind, x: middle - width / 2, y, width, height: 17, rx: 4 });
  if (!claim) return [badge];
  return [badge, textArt(claimText(claim), middle, y + 8.5, bound ? "strong accent" : "strong")];
}
