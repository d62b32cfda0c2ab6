// A tree's shape: the number of children on each level, from the root.

/** @import { Draft } from "./syntax.js" */
import { upTo } from "../../lib/collections.js";
import { InputProblem } from "../../lib/input-problem.js";
import { counted, quoted } from "../../lib/words.js";
import { blankDraft, DEEPEST, TOO_DEEP } from "./syntax.js";

const SHAPE = /^[\s[(]*[1-9]\d{0,6}([\s,;x×*]+[1-9]\d{0,6})*[\s,\])]*$/;

/** The children of `flat`, as the leaves of a tree of that shape.
 * @param {Draft} flat @param {string} shape @returns {Draft} */
export function dealt(flat, shape) {
  if (!SHAPE.test(shape)) {
    throw new InputProblem(
      `${quoted(shape)} is not a shape. Give the children on each level, like 2,2,2.`,
    );
  }
  const levels = (shape.match(/\d+/g) ?? []).map(Number), leaves = levels.reduce((a, b) => a * b);
  if (levels.length > DEEPEST) throw new InputProblem(TOO_DEEP);
  if (flat.kind === "chance" || flat.children.some((each) => each.label || each.children.length)) {
    throw new InputProblem(
      "A shape takes one flat list of leaves, like [3,5,2,9], but this tree has a form of its " +
        "own. Leave the shape out.",
    );
  }
  if (flat.children.length !== leaves) {
    throw new InputProblem(
      `The list does not fit ${levels}: that shape has ${counted(leaves, "leaf", "leaves")}, ` +
        `not ${flat.children.length}. Change the list or the shape.`,
    );
  }
  const children = levels.slice(1).reduceRight(
    (row, size) =>
      upTo(row.length / size).map((number) => ({
        ...blankDraft(flat.where),
        children: row.slice((number - 1) * size, number * size),
      })),
    flat.children,
  );
  return { ...flat, children };
}
