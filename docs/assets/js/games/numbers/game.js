// A tree of numbers: its nodes, and the words for them.

/** @import { Fraction } from "../../lib/values.js" */
import { fractionText } from "../../lib/values.js";
import { capitalised } from "../../lib/words.js";

/** @typedef {"MAX" | "MIN" | "chance"} Chooser */
/**
 * @typedef {object} TypedNode
 * @property {string} name as typed, or else a letter or "leaf c"; no two are the same
 * @property {number} ply
 * @property {Chooser} chooser
 * @property {"MAX" | "MIN"} player who chooses here or, at a chance node, next
 * @property {number} value of a leaf
 * @property {TypedNode[]} children
 * @property {Fraction[]} chances of the children, at a chance node
 * @property {{label: string, name: string, kind: Chooser | null}} typed what the text said
 */

/** What the arrow to a child says. @param {TypedNode} node @param {number} index */
export function labelOf({ children, chances }, index) {
  return children[index].typed.label || (chances.length ? fractionText(chances[index]) : "");
}

/** To begin a sentence. A typed name keeps its case. @param {TypedNode} node */
export function openingName({ name, typed }) {
  return typed.name || capitalised(name);
}
