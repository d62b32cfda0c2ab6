// Taking off what stands round a pasted board: a program's syntax, drawn lines and labels.

import { spacedWords } from "./typed-text.js";

export const SIDE = 3;
export const DIVIDER = /^(?=.*(\+|[-=]{2}))[-+=|:\s]+$/;

const CODE_FENCE = /^[^\S\n]*```[\p{L}\p{N}_]*[ \t]*$/gmu;
const ASSIGNMENT = /^\s*[A-Za-z][\p{L}\p{N}_ .:[\]]*=\s*(?=[\p{L}\p{N}_.]*[[({"'])|;\s*$/gu;
const CALL =
  /^\s*[A-Za-z_][\p{L}\p{N}_.]*\(\s*([[(].*[\])])\s*(,\s*[\p{L}\p{N}_]+\s*=[^()[\]]*)*\)\s*$/su;
const SCALAR = /\b(?:np|numpy)\.\w+\(([^()[\]]*)\)/g; // as NumPy prints a list's items
const ENUM_MEMBER = /<([\p{L}\p{N}_.]+): [^<>]*>/gu;
// As the command line prints a row: `X O .     1 2 3`.
const BESIDE_SQUARE_NAMES = /^\s*((?:[XO.] +){3})(?:[a-z]?\d+ *){3}$/;
const WORD = /[\p{L}\p{N}_]+/gu;
const LABELLED = /^[\s|]*(\d+|[A-Za-z])(?![\p{L}\p{N}_])(.*)$/u;
const RUNS = ["1 2 3", "3 2 1", "0 1 2", "2 1 0", "a b c", "c b a"];

/** The text, then the same with more and more taken off. @param {string} pasted */
export function* unframed(pasted) {
  const text = withPlainLines(withoutSyntax(pasted));
  yield text;
  let lines = text.split("\n").filter((line) => line.trim());
  const beside = lines.filter((line) => line.length < 200)
    .flatMap((line) => line.match(BESIDE_SQUARE_NAMES)?.[1] ?? []);
  if (beside.length === SIDE) yield beside.join("\n");
  if (lines.length > SIDE + 1 || text.includes("|")) {
    lines = lines.filter((line) => !DIVIDER.test(line.replaceAll("_", "-")));
  }
  for (const end of [0, -1]) {
    if (lines.length > SIDE && isRun(lines.at(end)?.match(WORD) ?? [])) lines.splice(end, 1);
  }
  if (lines.length === SIDE) {
    yield lines.join("\n");
    yield* withoutRowLabels(lines);
  }
}

/** @param {string} text */
function withoutSyntax(text) {
  let bare = text.replace(CODE_FENCE, "").replace(SCALAR, "$1").replace(ENUM_MEMBER, "$1");
  // Without these, a closing semicolon is an empty square.
  if (/[[({=]/.test(bare)) bare = bare.replace(ASSIGNMENT, "");
  return bare.match(CALL)?.[1] ?? bare;
}

/** @param {string} text */
function withPlainLines(text) {
  return text.replace(/[─━═┄┅┈┉╌╍]/g, "-").replace(/[│┃║┆┇┊┋╎╏]/g, "|").replaceAll("╳", "X")
    .replace(/[\u2500-\u257f]/g, "+");
}

/** @param {string[]} lines */
function* withoutRowLabels(lines) {
  const parts = lines.map((line) => line.match(LABELLED)?.slice(1) ?? ["", ""]);
  if (!isRun(parts.map(([label]) => label))) return;
  if (parts.every(([label, rest]) => spacedWords(rest).at(-1) === label)) { // on both sides
    yield parts.map(([, rest]) => rest.trimEnd().slice(0, -1)).join("\n");
  }
  yield parts.map(([, rest]) => rest).join("\n");
  yield parts.map(([, rest]) => rest.replace(/^([.:)\t]| *[|,;])/, "")).join("\n");
}

/** @param {string[]} labels */
function isRun(labels) {
  return RUNS.includes(labels.join(" ").toLowerCase());
}
