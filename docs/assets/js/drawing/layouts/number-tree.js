// Laying out a number tree, for the stepper and for practice.
// Each ply has a band for its arrows' labels and another for its nodes. Across the tree, each node
// has room for its words too. So nothing overlaps, whichever way the tree grows.

/** @import { Search } from "../../analysis/trace.js" */
/** @import { TypedNode } from "../../games/numbers/game.js" */
/** @import { NodeArt, NumberLook } from "../number-nodes.js" */
/** @import { Layout } from "../scene.js" */
/** @import { TextBlock } from "../text-block.js" */
import { leavesOf, walk } from "../../analysis/tree.js";
import { labelOf } from "../../games/numbers/game.js";
import { svg } from "../../lib/dom.js";
import { bend, point, tip } from "../arrows.js";
import { textArt } from "../art.js";
import { leafArt, parentArt, widthOfValues } from "../number-nodes.js";
import { linesArt, textBlock } from "../text-block.js";
import { tidy } from "./tidy.js";

/** @typedef {NodeArt & {node: TypedNode, look: NumberLook, move: TextBlock, children: Item[]}} Item */
/** @typedef {{start: number, nodes: number, end: number}} Band the labels come before the nodes */
/**
 * @typedef {object} Plan
 * @property {boolean} down or else the tree grows to the right
 * @property {Band[]} bands along the tree, for each ply
 * @property {Map<Item, number>} middles across the tree
 * @property {number} width
 * @property {number} height
 */

const WIDEST_PHONE = 600, WIDEST_SLOT = 64, ARROW_TIP = 16, EDGE = 3;

/**
 * @param {TypedNode} root
 * @param {Search} search whose values there must be room for
 * @param {number} room
 * @param {(node: TypedNode) => NumberLook} lookOf
 */
export function numberTreeLayout(root, search, room, lookOf) {
  const choosers = choosersByPly(root), top = itemsOf(root, search, choosers, lookOf);
  const tall = planFor(top, true, room, choosers.includes("chance") ? 44 : 28);
  if (Math.floor(tall.width) <= room || room > WIDEST_PHONE) return paint(top, tall, choosers);
  const sideways = planFor(top, false, room, 22);
  return paint(top, sideways.width < tall.width ? sideways : tall, choosers);
}

/** Who chooses in each ply, or "" if that differs from node to node. @param {TypedNode} root */
function choosersByPly(root) {
  /** @type {string[]} */
  const choosers = [];
  for (const { ply, chooser } of walk(root).filter((node) => node.children.length)) {
    choosers[ply] = (choosers[ply] ?? chooser) === chooser ? chooser : "";
  }
  return choosers;
}

/** The tree with each node drawn and measured, but not placed yet.
 * @param {TypedNode} root @param {Search} search @param {string[]} choosers
 * @param {(node: TypedNode) => NumberLook} lookOf */
function itemsOf(root, search, choosers, lookOf) {
  const leaves = leavesOf(root).map((leaf) => leaf.value), leafWidth = widthOfValues(leaves, 13);
  const claims = [...search.proved.values(), ...walk(root).flatMap((n) => lookOf(n).claim ?? [])];
  const valueWidth = widthOfValues([-Infinity, ...leaves, ...claims.map(({ value }) => value)]);
  /** @param {TypedNode} node @param {string} move @returns {Item} */
  function item(node, move) {
    const look = lookOf(node);
    const { art, ...drawn } = node.children.length
      ? parentArt(node, look, valueWidth, !choosers[node.ply])
      : leafArt(node, look, leafWidth);
    const children = node.children.map((child, index) => item(child, labelOf(node, index)));
    const label = move ? `${drawn.label}, reached by ${move}` : drawn.label;
    const group = svg("g", { class: look.cut ? "unseen" : null }, ...art);
    return { ...drawn, art: [group], label, node, look, move: textBlock(move), children };
  }
  return item(root, "");
}

/** Where everything goes, for one direction. Spare room goes into the gaps.
 * @param {Item} top @param {boolean} down @param {number} room
 * @param {number} gutter for the choosers @returns {Plan} */
function planFor(top, down, room, gutter) {
  const leaves = leavesOf(top).length, side = down ? "width" : "height";
  const across = tidy(top, (item) => breadthOf(item, side));
  const widest = Math.min(room - EDGE - gutter, WIDEST_SLOT * leaves);
  const breadth = Math.max(across.breadth, down ? widest : 0), stretch = breadth / across.breadth;
  const middles = new Map([...across.middles].map(([item, at]) => [item, gutter + at * stretch]));
  let bands = bandsOf(top, down ? "height" : "width", down ? 34 : 26);
  const plies = bands.length - 1, unused = room - EDGE - bands[plies].end;
  if (!down && unused > 0) bands = bandsOf(top, "width", 26 + Math.min(50, unused / plies));
  const sizes = [gutter + breadth + 1, bands[plies].end + EDGE];
  const [width, height] = down ? sizes : sizes.reverse();
  return { down, bands, middles, width, height };
}

/** The room that a node needs across the tree, with its name and the label of its arrow.
 * @param {Item} item @param {"width" | "height"} side */
function breadthOf(item, side) {
  return Math.max(item[side], item.tag[side] + 4, item.move[side] + 4) + 2;
}

/** Where each ply lies along the tree.
 * @param {Item} top @param {"width" | "height"} side @param {number} gap between the plies */
function bandsOf(top, side, gap) {
  /** @type {Band[]} */
  const bands = [];
  for (let row = [top], start = EDGE; row.length; row = row.flatMap((item) => item.children)) {
    const labels = Math.max(...row.map((item) => item.move[side]));
    const nodes = start + (labels && labels + ARROW_TIP + 2);
    const end = nodes + Math.max(...row.map((item) => item[side] + item.tag[side] + 4));
    bands.push({ start, nodes, end });
    start = end + gap - 4;
  }
  return bands;
}

/** Puts the nodes, arrows and labels where the plan says.
 * @param {Item} top @param {Plan} plan @param {string[]} choosers @returns {Layout} */
function paint(top, plan, choosers) {
  const { down, bands, middles, width, height } = plan;
  const behind = choosers.flatMap((chooser, ply) => {
    const { nodes, end } = bands[ply];
    if (!chooser) return [];
    if (down) return textArt(chooser, 0, nodes + 15, "muted strong", "start");
    return textArt(chooser, (nodes + end - 4) / 2, 8, "muted strong");
  });
  const nodes = walk(top).map((item) => {
    const { node, look, tag } = item, start = bands[node.ply].nodes;
    const middle = middles.get(item) ?? 0;
    const [x, y] = down ? [middle - item.width / 2, start] : [start, middle - item.height / 2];
    behind.push(
      ...blockArt(tag, down, middle, start + (down ? item.height + 2 : item.width + 4), "muted"),
      ...item.children.flatMap((child) => arrowTo(child, item, plan)),
    );
    const kind = node.children.length ? `${look.kind} parent` : look.kind;
    return { ...item, id: node.name, x, y, kind, onClick: look.onClick };
  });
  // Snips come and go. At the end of the list they move nothing else, which a scene would redraw.
  behind.sort((one, other) => Number(one.matches(".snip")) - Number(other.matches(".snip")));
  return { width, height, nodes, behind };
}

/** @param {TextBlock} block @param {boolean} down @param {number} middle across the tree
 * @param {number} start along it @param {string} kind */
function blockArt({ lines, width, height }, down, middle, start, kind) {
  if (down) return linesArt(lines, middle, start, kind);
  return linesArt(lines, start + width / 2, middle - height / 2, kind);
}

/** The arrow into a child. It bends between the bands, and breaks for its label.
 * @param {Item} child @param {Item} parent @param {Plan} plan */
function arrowTo(child, parent, { down, bands, middles }) {
  /** @param {number} across @param {number} along */
  const at = (across, along) => point(down, across, along);
  const above = bands[parent.node.ply], { start, nodes } = bands[child.node.ply];
  const from = middles.get(parent) ?? 0, to = middles.get(child) ?? 0;
  const leaves = above.nodes + (down ? parent.filled : parent.width) + 1;
  const label = child.move[down ? "height" : "width"], labelStart = nodes - ARROW_TIP - label;
  const gap = label ? `L${at(to, labelStart - 1)}M${at(to, nodes - ARROW_TIP + 1)}` : "";
  const d = `M${at(from, leaves)}L${at(from, above.end - 3)}` +
    bend(down, [from, above.end - 3], [to, start - 7]) + gap + tip(down, to, nodes);
  const snip = `M${at(to - 7, nodes - 7)}L${at(to + 7, nodes - 11)}`;
  return [
    svg("path", { class: child.look.cut ? "edge cut" : "edge", d }),
    ...blockArt(child.move, down, to, labelStart, ""),
    ...child.look.cut && !parent.look.cut ? [svg("path", { class: "snip", d: snip })] : [],
  ];
}
