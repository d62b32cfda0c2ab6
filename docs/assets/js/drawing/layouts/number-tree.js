// Laying out a number tree, for the stepper and for practice.

/** @import { Claim } from "../../analysis/trace.js" */
/** @import { NumberNode } from "../../games/numbers.js" */
/** @import { Layout } from "../scene.js" */
import { claimText } from "../../analysis/trace.js";
import { leavesOf, walk } from "../../analysis/tree.js";
import { chooserOf } from "../../games/numbers.js";
import { svg } from "../../lib/dom.js";
import { numberText } from "../../lib/words.js";
import { arrowDown } from "../arrows.js";
import { textArt } from "../art.js";
import { columnsOf } from "./columns.js";

/**
 * @typedef {object} NumberLook
 * @property {Claim | null | undefined} claim
 * @property {boolean} cut
 * @property {string} kind classes
 * @property {() => void} [onClick]
 */

/** @param {NumberNode} root @param {number} room @param {(node: NumberNode) => NumberLook} lookOf */
export function numberTreeLayout(root, room, lookOf) {
  const all = walk(root), leaves = leavesOf(root);
  const longest = Math.max(...leaves.map((leaf) => numberText(leaf.value).length));
  const boxWidth = Math.max(25, longest * 8.5 + 7), badgeWidth = boxWidth + 15;
  const column = columnsOf(root), gutter = 28, rowHeight = 88;
  // Two parents can be neighbours only where one has a single column; then badges need more room.
  const crowded = all.some((node) =>
    node.children.length && walk(node).every((n) => n.children.length < 2)
  );
  const least = (crowded ? badgeWidth : boxWidth) + 2;
  const slot = Math.max(least, Math.min(64, (room - gutter) / leaves.length));
  /** @param {NumberNode} node */
  const middle = (node) => gutter + (column(node) + 0.5) * slot;
  /** @type {Layout} */
  const layout = { width: gutter + leaves.length * slot, height: 0, nodes: [], behind: [] };
  const labelled = new Set();
  for (const node of all) {
    const look = lookOf(node), y = node.ply * rowHeight + 3, isLeaf = !node.children.length;
    const width = isLeaf ? boxWidth : badgeWidth, height = isLeaf ? 34 : 52;
    const art = isLeaf ? leafArt(node, width, height) : parentArt(node, width, look);
    const state = look.cut ? "cut" : look.claim && !isLeaf ? claimText(look.claim) : "";
    const what = isLeaf ? numberText(node.value) : chooserOf(node);
    layout.nodes.push({
      id: node.name,
      x: middle(node) - width / 2,
      y,
      width,
      height,
      art: [svg("g", { class: look.cut ? "unseen" : null }, ...art)],
      label: [node.name, what, state].filter(Boolean).join(", "),
      kind: isLeaf ? look.kind : `${look.kind} parent`,
      onClick: look.onClick,
    });
    layout.height = Math.max(layout.height, y + height + (isLeaf ? 16 : 3));
    if (isLeaf) {
      layout.behind.push(
        textArt(node.name.slice(5), middle(node), y + height + 9, "muted"),
      );
    }
    if (!isLeaf && !labelled.has(node.ply)) {
      layout.behind.push(textArt(chooserOf(node), 0, y + 15, "muted strong", "start"));
      labelled.add(node.ply);
    }
    for (const child of node.children) {
      const x = middle(child), top = y + rowHeight, cut = lookOf(child).cut;
      layout.behind.push(arrowDown(middle(node), y + height + 1, x, top, cut ? "cut" : ""));
      if (cut && !look.cut) {
        layout.behind.push(svg("path", { class: "snip", d: `M${x - 7} ${top - 7}l14 -4` }));
      }
    }
  }
  return layout;
}

/** @param {NumberNode} leaf @param {number} width @param {number} height */
function leafArt(leaf, width, height) {
  return [
    svg("rect", { class: "card", width, height, rx: 4 }),
    textArt(numberText(leaf.value), width / 2, height / 2, "strong", "middle", 13),
  ];
}

/** @param {NumberNode} node @param {number} width @param {NumberLook} look */
function parentArt(node, width, { claim, cut }) {
  const [tip, base] = node.max ? [1, 30] : [30, 1];
  const d = `M${width / 2} ${tip}L${width / 2 + 17} ${base}h-34z`;
  const ink = node.max ? "strong on-badge-x" : "strong";
  const art = [
    svg("path", { class: node.max ? "solid-x" : "hollow-o", d }),
    textArt(node.name, width / 2, node.max ? 21 : 11, ink),
  ];
  if (cut) return art;
  const bound = claim && claim.relation !== "=";
  const kind = bound ? "badge-bound" : claim ? "badge-tie" : "badge-blank";
  art.push(svg("rect", { class: kind, x: 1, y: 34, width: width - 2, height: 17, rx: 4 }));
  if (claim) {
    art.push(textArt(claimText(claim), width / 2, 42.5, bound ? "strong accent" : "strong"));
  }
  return art;
}
