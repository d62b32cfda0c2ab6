// Laying out a number tree, for the stepper and for practice.

/** @import { Claim } from "../../analysis/trace.js" */
/** @import { NumberNode } from "../../games/numbers.js" */
/** @import { Layout } from "../scene.js" */
import { claimText } from "../../analysis/trace.js";
import { leavesOf, walk } from "../../analysis/tree.js";
import { chooserOf } from "../../games/numbers.js";
import { svg } from "../../lib/dom.js";
import { numberText } from "../../lib/words.js";
import { arrowDown, arrowRight } from "../arrows.js";
import { textArt } from "../art.js";
import { columnsOf } from "./columns.js";

/**
 * @typedef {object} NumberLook
 * @property {Claim | null | undefined} claim
 * @property {boolean} cut
 * @property {string} kind classes
 * @property {() => void} [onClick]
 */

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {x: number, y: number}} Box */
/**
 * Where things go, for one direction of growth.
 * @typedef {object} Plan
 * @property {(node: NumberNode) => Box} boxOf
 * @property {(parent: Box, child: Box, kind: string) => Element} arrow
 * @property {(child: Box) => string} snip the stroke across a cut arrow
 * @property {(leaf: Box, name: string) => Element} leafName
 * @property {(parent: Box, name: string) => Element} chooser
 * @property {Size} margin beyond the last leaves
 */

const FINGER = 44, PARENT_HEIGHT = 52, WIDEST_PHONE = 600;

/** @param {NumberNode} root @param {number} room @param {(node: NumberNode) => NumberLook} lookOf */
export function numberTreeLayout(root, room, lookOf) {
  const sizeOf = nodeSizes(root, lookOf(root).onClick ? FINGER : 0);
  const tall = paint(root, downwards(root, room, sizeOf), lookOf);
  if (Math.floor(tall.width) <= room || room > WIDEST_PHONE) return tall;
  return paint(root, rightwards(root, room, sizeOf), lookOf);
}

/** @param {NumberNode} root @param {number} least @returns {(node: NumberNode) => Size} */
function nodeSizes(root, least) {
  const longest = Math.max(...leavesOf(root).map((leaf) => numberText(leaf.value).length));
  const width = Math.max(25, longest * 8.5 + 7);
  const leaf = { width: Math.max(least, width), height: Math.max(least, 34) };
  const parent = { width: Math.max(least, width + 15), height: PARENT_HEIGHT };
  return (node) => node.children.length ? parent : leaf;
}

/** A parent can be as close to its neighbour as leaves are only if it has a single leaf.
 * @param {NumberNode} root */
function closestNodes(root) {
  return walk(root).filter((node) => leavesOf(node).length === 1);
}

/** @param {NumberNode} root @param {number} room @param {(node: NumberNode) => Size} sizeOf
 * @returns {Plan} */
function downwards(root, room, sizeOf) {
  const column = columnsOf(root), gutter = 28;
  const least = Math.max(...closestNodes(root).map((node) => sizeOf(node).width)) + 2;
  const slot = Math.max(least, Math.min(64, (room - gutter) / leavesOf(root).length));
  return {
    boxOf(node) {
      const size = sizeOf(node), middle = gutter + (column(node) + 0.5) * slot;
      return { ...size, x: middle - size.width / 2, y: node.ply * 88 + 3 };
    },
    arrow: (a, b, kind) =>
      arrowDown(a.x + a.width / 2, a.y + a.height + 1, b.x + b.width / 2, b.y, kind),
    snip: ({ x, y, width }) => `M${x + width / 2 - 7} ${y - 7}l14 -4`,
    leafName: ({ x, y, width, height }, name) => textArt(name, x + width / 2, y + height + 9),
    chooser: ({ y }, name) => textArt(name, 0, y + 15, "muted strong", "start"),
    margin: { width: 1, height: 16 },
  };
}

/** @param {NumberNode} root @param {number} room @param {(node: NumberNode) => Size} sizeOf
 * @returns {Plan} */
function rightwards(root, room, sizeOf) {
  const row = columnsOf(root), { width } = sizeOf(root), margin = { width: 24, height: 3 };
  const slot = Math.max(...closestNodes(root).map((node) => sizeOf(node).height)) + 3;
  const plies = Math.max(...leavesOf(root).map((leaf) => leaf.ply));
  const step = Math.max(width + 26, Math.min(130, (room - width - margin.width - 3) / plies));
  return {
    boxOf(node) {
      const size = sizeOf(node), middle = 22 + (row(node) + 0.5) * slot;
      return { ...size, x: node.ply * step + 3, y: middle - size.height / 2 };
    },
    arrow: (a, b, kind) =>
      arrowRight(a.x + a.width + 1, a.y + a.height / 2, b.x, b.y + b.height / 2, kind),
    snip: ({ x, y, height }) => `M${x - 11} ${y + height / 2 + 7}l4 -14`,
    leafName: ({ x, y, width, height }, name) => textArt(name, x + width + 11, y + height / 2),
    chooser: ({ x, width }, name) => textArt(name, x + width / 2, 8, "muted strong"),
    margin,
  };
}

/** @param {NumberNode} root @param {Plan} plan @param {(node: NumberNode) => NumberLook} lookOf */
function paint(root, plan, lookOf) {
  /** @type {Layout} */
  const layout = { width: 0, height: 0, nodes: [], behind: [] };
  const labelled = new Set();
  for (const node of walk(root)) {
    const look = lookOf(node), box = plan.boxOf(node), isLeaf = !node.children.length;
    const art = isLeaf ? leafArt(node, box.width, box.height) : parentArt(node, box.width, look);
    const state = look.cut ? "cut" : look.claim && !isLeaf ? claimText(look.claim) : "";
    const what = isLeaf ? numberText(node.value) : chooserOf(node);
    layout.nodes.push({
      id: node.name,
      ...box,
      art: [svg("g", { class: look.cut ? "unseen" : null }, ...art)],
      label: [node.name, what, state].filter(Boolean).join(", "),
      kind: isLeaf ? look.kind : `${look.kind} parent`,
      onClick: look.onClick,
    });
    layout.width = Math.max(layout.width, box.x + box.width + (isLeaf ? plan.margin.width : 1));
    layout.height = Math.max(layout.height, box.y + box.height + plan.margin.height);
    if (isLeaf) layout.behind.push(plan.leafName(box, node.name.slice(5)));
    else if (!labelled.has(node.ply)) {
      layout.behind.push(plan.chooser(box, chooserOf(node)));
      labelled.add(node.ply);
    }
    for (const child of node.children) {
      const below = plan.boxOf(child), { cut } = lookOf(child);
      layout.behind.push(plan.arrow(box, below, cut ? "cut" : ""));
      if (cut && !look.cut) layout.behind.push(svg("path", { class: "snip", d: plan.snip(below) }));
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
