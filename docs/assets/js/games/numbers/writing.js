// A number tree as text that reads back.

/** @import { TypedNode } from "./game.js" */

/** @param {TypedNode} root */
export function writeNumberTree(root) {
  const path = root.children.length ? "" : "@1"; // a number alone is not a tree
  return write(root) + path + (root.player === "MIN" && root.typed.kind !== "MIN" ? ":2" : "");
}

/** @param {number} value */
export function leafText(value) {
  return String(value).replace("Infinity", "inf");
}

/** @param {TypedNode} node @returns {string} */
function write({ typed, value, children, chances }) {
  const name = typed.name && `${word(typed.name)}=`;
  if (!children.length) return name + leafText(value);
  const parts = children.map((child) => {
    const { label } = child.typed;
    return (label && `${chances.length ? label : word(label)}:`) + write(child);
  });
  return `${name}${typed.kind?.toLowerCase() ?? ""}[${parts}]`;
}

/** @param {string} text */
function word(text) {
  const plain = /^[\p{L}\p{N}_+-][\p{L}\p{N}_.+-]*$/u.test(text);
  return plain ? text : `'${text.replace(/[\\']/g, "\\$&")}'`;
}
