import { leavesOf, walk } from "../../analysis/tree.js";

/**
 * A column for each leaf, and each parent over the middle of its children.
 * @template {{children: T[]}} T
 * @param {T} root
 * @returns {(node: T) => number}
 */
export function columnsOf(root) {
  const columns = new Map(leavesOf(root).map((leaf, index) => [leaf, index]));
  /** @param {T} node */
  const column = (node) => columns.get(node) ?? 0;
  for (const node of walk(root).reverse().filter((node) => node.children.length)) {
    const ends = [node.children[0], node.children[node.children.length - 1]];
    columns.set(node, (column(ends[0]) + column(ends[1])) / 2);
  }
  return column;
}
