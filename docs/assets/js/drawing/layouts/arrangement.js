// The ways in which a whole tree can be arranged, and which of them suits a screen or a page.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { Frame } from "../pictures.js" */
import { goesOn } from "../../analysis/view-tree.js";
import { sharedFrame } from "../pictures.js";
import { tidy } from "./tidy.js";

/** @typedef {{width: number, height: number}} Size */

/**
 * "Breadth" is measured along a ply, and "depth" from one ply to the next.
 * @typedef {object} Arrangement
 * @property {boolean} down or else from left to right
 * @property {boolean} beside where a node's tag is, if not under its picture
 * @property {number} stack how many nodes of the last ply hang from one trunk
 * @property {Frame} frame
 * @property {Packing} packing
 */

/**
 * In slots, of which each node takes one.
 * @typedef {object} Packing
 * @property {Map<ViewNode, number>} middles of a stack, only its first node has one
 * @property {number} breadth
 */

/** The least room that is not a phone's. */
export const WIDE = 660;
export const MARGIN = 4;
const FAN = 9, LEAST_GAP = 30, TRUNK = 11, NODE_GAP = 6;
const FAMILY_GAP = 0.14; // of a slot
const STACKS = [1, 2, 3, 4, 6, 8, 12, 28];

/** @type {WeakMap<ViewTree, {stack: number, packing: Packing}[]>} */
const packed = new WeakMap();

/**
 * The sizes that follow from an arrangement.
 * @param {ViewTree} tree @param {Arrangement} arrangement
 * @param {Size} tag the room for a badge and any words under it
 */
export function measures(tree, { down, beside, stack, frame, packing }, tag) {
  const cell = beside
    ? { width: frame.width + 4 + tag.width, height: Math.max(frame.height, tag.height) }
    : { width: Math.max(frame.width, tag.width), height: frame.height + 3 + tag.height };
  const [breadth, depth] = down ? [cell.width, cell.height] : [cell.height, cell.width];
  const rows = tree.plies.length - 1, trunk = stack > 1 ? TRUNK : 0;
  const fan = tree.plies[rows].some((node) => goesOn(tree, node)) ? FAN : 0;
  const slot = breadth + trunk + NODE_GAP, stackStep = depth + fan + NODE_GAP;
  const labels = down ? 62 : tree.game.players[0].length > 1 ? 48 : 34;
  const across = labels + packing.breadth * slot;
  const lastPly = Math.max(stack * stackStep, down ? 0 : 60); // its label must fit too
  const rowStep = depth + LEAST_GAP, along = MARGIN + rows * rowStep + lastPly;
  const [width, height] = down ? [across, along] : [along, across];
  return { cell, depth, trunk, fan, slot, rowStep, stackStep, labels, width, height };
}

/** The room that the largest family of the last ply takes, with the labels of the plies.
 * @param {ViewTree} tree @param {Arrangement} arrangement @param {Size} tag @returns {Size} */
export function lastFamily(tree, arrangement, tag) {
  const { rowStep, slot, stackStep, labels } = measures(tree, arrangement, tag);
  const { down, stack } = arrangement;
  const across = labels + Math.ceil(mostLeaves(tree) / stack) * slot;
  const along = MARGIN + rowStep + stack * stackStep;
  return down ? { width: across, height: along } : { width: along, height: across };
}

/** The most nodes of the last ply that have one parent. @param {ViewTree} tree */
function mostLeaves({ plies }) {
  return Math.max(1, ...(plies.at(-2) ?? []).map((node) => node.children.length));
}

/**
 * The arrangement that is worth most, with a leaning towards the plain tree of a textbook.
 * @param {ViewTree} tree @param {Size} tag
 * @param {number[]} boards the sizes to try, largest first
 * @param {(size: Size, arrangement: Arrangement) => number} worthOf
 * @param {number} [narrowest] that a picture of sticks may be, if not square
 */
export function bestArrangement(tree, tag, boards, worthOf, narrowest) {
  const positions = new Set(tree.nodes.map((node) => node.position));
  const pictures = [...positions].map((position) => tree.game.picture(position));
  const frames = boards.map((board) => sharedFrame(pictures, board, narrowest));
  if (!packed.has(tree)) packed.set(tree, packings(tree));
  const choices = (packed.get(tree) ?? []).flatMap(({ stack, packing }) =>
    frames.flatMap((frame, smaller) =>
      [[true, false], [false, true], [true, true], [false, false]].map(([down, beside]) => {
        const arrangement = { down, beside, stack, frame, packing };
        const leaning = (down ? 1 : 0.8) * (down === beside ? 0.93 : 1) * (stack > 1 ? 0.75 : 1);
        const size = measures(tree, arrangement, tag);
        return { arrangement, size, worth: worthOf(size, arrangement) * leaning * 0.94 ** smaller };
      })
    )
  );
  return choices.reduce((best, each) => each.worth > best.worth ? each : best);
}

/** @param {ViewTree} tree */
function packings(tree) {
  const { root, plies } = tree, widest = mostLeaves(tree);
  const parents = new Set(plies.at(-2)), last = new Set(plies.at(-1));
  // The most even stacks that are no longer than each of STACKS.
  const stacks = STACKS.map((most) => Math.ceil(widest / Math.ceil(widest / most)));
  return [...new Set(stacks)].map((stack) => {
    /** Those that take a slot: of a stack, only the first. @param {ViewNode} node */
    function slotted(node) {
      if (last.has(node)) return [];
      return node.children.filter((_, index) => !parents.has(node) || index % stack === 0);
    }
    return { stack, packing: tidy(root, () => 1, FAMILY_GAP, slotted) };
  });
}

/** By how much a drawing can be enlarged, or must shrink, to fill the room.
 * @param {Size} size @param {Size} room */
export function scaleToFit(size, room) {
  return Math.min(room.width / size.width, room.height / size.height);
}
