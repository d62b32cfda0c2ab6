// A number tree as text that reads back.

/** @import { TypedNode } from "./game.js" */

/** @param {TypedNode} root */
export function writeNumberTree(root) {
  return write(root) + (root.player === "MIN" && root.typed.kind !== "MIN" ? ":2" : "");
}

/** @param {TypedNode} node @returns {string} */
function write({ typed, value, children, chances }) {
  const name = typed.name ? `${word(typed.name)}=` : "";
  if (!children.length) return name + String(value).replace("Infinity", "inf");
  const parts = children.map((child) => {
    const { label } = child.typed;
    return label ? `${chances.length ? label : word(label)}:${write(child)}` : write(child);
  });
  return `${name}${typed.kind?.toLowerCase() ?? ""}[${parts}]`;
}

/** A name or a label, in quotes if it needs them. @param {string} text */
function word(text) {
  const plain = /^[\p{L}\p{N}_+-][\p{L}\p{N}_.+-]*$/u.test(text);
  return plain ? text : `'${text.replace(/[\\']/g, "\\$&")}'`;
}
