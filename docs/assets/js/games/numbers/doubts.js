// Number trees that can be read in two ways. A test holds these to doubts.py.

/** @import { TypedNode } from "./game.js" */
import { InputProblem } from "../../lib/input-problem.js";
import { exactly, fractionText, sum } from "../../lib/values.js";
import { listed, quoted } from "../../lib/words.js";

const DECIMAL_COMMAS = /\d,\d+(\s*;\s*|, +| +)[-+]?\d+,\d/;
const LOOSER_SEPARATOR = /;|\d(,? +|,?\t)[-+]?\d/;
const TIGHT_COMMA = /[^\d.](\d+(,\d+)+)/;
const THOUSANDS = /[^\d.]([1-9]\d{0,2}[, ]0\d\d)(?!\d)/;
const SPACED_THOUSANDS = /[^\d.]([1-9]\d{0,2} \d{3})(?!\d)/;
const PART_OF_ONE = /^(0?\.\d{1,9}|\d{1,2}%|\d{1,3}\/[1-9]\d{0,2})$/;
const POINTED_THOUSANDS = /[^\d.]([1-9]\d{0,2}\.\d\d0)(?!\d)/;

/** @param {string} text */
export function refuseDecimalCommas(text) {
  const found = text.match(DECIMAL_COMMAS);
  if (!found) return;
  throw new InputProblem(
    `The commas in ${quoted(found[0])} could be decimal commas. ` +
      "Use a point for decimals, and the same separator between all numbers.",
  );
}

/** @param {string} text a whole tree, with its brackets */
export function separatorDoubts(text) {
  const split = text.match(THOUSANDS) ||
    (LOOSER_SEPARATOR.test(text) && text.match(TIGHT_COMMA)) ||
    (/[,;]/.test(text) && text.match(SPACED_THOUSANDS));
  if (split) {
    const leaves = listed(split[1].split(/[, ]/).map(Number));
    return [
      `${quoted(split[1])} was read as separate leaves: ${leaves}. If it is one number, ` +
      "write decimals with a point, and thousands with no comma or space.",
    ];
  }
  const pointed = text.match(POINTED_THOUSANDS)?.[1];
  if (!pointed) return [];
  return [
    `${quoted(pointed)} was read as ${Number(pointed)}, with a decimal point. ` +
    "Write thousands with no separator.",
  ];
}

/** Tutorials give a tree as the list of its leaves. @param {TypedNode} root */
export function flatListDoubts({ children, typed }) {
  if (typed.kind || children.some((child) => child.typed.label)) return [];
  let rest = children.length;
  const factors = [];
  for (const factor of [5, 3, 2]) {
    for (; rest && rest % factor === 0; rest /= factor) factors.push(factor);
  }
  if (rest > 1 || factors.length < 2 || children.some((child) => child.children.length)) return [];
  return [
    `This list was read as one node with ${children.length} children. If they are the leaves of ` +
    `a deeper tree, give its shape, such as ${factors}.`,
  ];
}

/** Numbers that add up to 1, in a place where they are no chances. @param {TypedNode} node */
export function strayChanceDoubts({ children, chances }) {
  const labels = children.map((child) => child.typed.label);
  const allPairs = children.every((child) => child.children.length === 2);
  const sides = chances.length && !labels[0] && allPairs ? [0, 1] : [];
  if (sides.some((side) => addUpToOne(children.map((pair) => `${pair.children[side].value}`)))) {
    return ["The pairs under chance were read as leaves. Write chances like 0.5:3."];
  }
  if (chances.length || !addUpToOne(labels)) return [];
  return [
    "Labels that add up to 1 were read as names of moves. " +
    "If they are chances, write chance before the bracket.",
  ];
}

/** @param {string[]} words */
function addUpToOne(words) {
  return words.length > 1 && words.every((word) => PART_OF_ONE.test(word)) &&
    fractionText(sum(words.map(exactly))) === "1";
}
