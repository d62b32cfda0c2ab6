// Signs that a tree is written in another notation. The tables are those of signs.py.

/** @import { Sign } from "constants" */
import { quoted } from "../../lib/words.js";
import { withoutQuotes } from "./syntax.js";

/** The message of the first sign that the text shows. @param {Sign[]} signs @param {string} text */
export function firstSign(signs, text) {
  const plain = withoutQuotes(text).trim().replace(/\s+/g, " ")
    .replace(/ ?([,;:=]) ?|([[({]) /g, "$1$2");
  /** @param {string} pattern */
  const search = (pattern) => plain.match(RegExp(pattern, "i"));
  for (const [pattern, message, needs, unless] of signs) {
    const found = search(needs) && search(pattern);
    if (found && !(unless && search(unless))) return `${quoted(found[1])} ${message}`;
  }
}
