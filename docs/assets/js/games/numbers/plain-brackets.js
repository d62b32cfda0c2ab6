// Rewriting the simplest other ways to type a tree of numbers, so that one grammar reads them all.

import { InputProblem } from "../../lib/input-problem.js";
import { counted, quoted } from "../../lib/words.js";

// A comma between digits, in a list whose other commas have a space: [1,5, 2,5] or [2, 1,5].
const DECIMAL_COMMA = /\d,\d+\s*,\s|,\s+[^,[\]]*\d,\d+/;

/** The text with square brackets and commas. It is not checked to be a tree.
 * @param {string} typed @param {string} shape the children on each level, or nothing */
export function inPlainBrackets(typed, shape) {
  let text = typed.trim().replaceAll("−", "-");
  if (!text) throw new InputProblem("There is no tree. Write one like [[3,12,8],[2,4,6]].");
  // ((3 5) (2 9)), with nothing but numbers, becomes [[3 5] [2 9]] and then [[3,5],[2,9]].
  if (/^[-\d.,\s()]*$/.test(text)) text = text.replaceAll("(", "[").replaceAll(")", "]");
  if (/^[-\d.\s[\]]*$/.test(text)) text = text.replace(/(\d)\s+(?=[-\d])|(\])\s*(?=\[)/g, "$1$2,");
  if (/^[^[]*\n[^[]*\[/.test(text)) throw new InputProblem("Open the tree's [ on its first line.");
  const doubtful = text.match(DECIMAL_COMMA)?.[0];
  if (doubtful) {
    throw new InputProblem(
      `${quoted(doubtful)} could hold a decimal comma. Use a point for decimals, ` +
        "and a space after every comma or after none.",
    );
  }
  return shape ? dealt(text, shape) : text;
}

/** A flat list as the leaves of a tree: 3,5,2,9 in the shape 2,2 is [[3,5],[2,9]].
 * @param {string} list @param {string} shape */
function dealt(list, shape) {
  if (!/^[1-9]\d*([ ,x×]+[1-9]\d*)*$/.test(shape)) {
    throw new InputProblem(`${quoted(shape)} is not a shape. Give each level's children: 2,2,2.`);
  }
  const levels = shape.split(/\D+/).map(Number), wanted = levels.reduce((a, b) => a * b);
  let nodes = list.replace(/^\[(.*)\]$/s, "$1").split(",");
  if (nodes.length !== wanted || nodes.some((node) => /[[\]:'"]/.test(node))) {
    const numbers = counted(wanted, "number");
    throw new InputProblem(`The shape ${levels} takes one flat list of ${numbers}.`);
  }
  for (const size of levels.reverse()) { // from the leaves up
    const parents = [];
    while (nodes.length) parents.push(`[${nodes.splice(0, size).join()}]`);
    nodes = parents;
  }
  return nodes[0];
}
