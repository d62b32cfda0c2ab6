// Keeping a node and its children in sight, in a tree that is larger than its frame.

/** @import { ViewNode } from "../../analysis/view-tree.js" */
/** @import { TreeLayout } from "../tree-art.js" */
/** @import { Size } from "./arrangement.js" */

const AIR = 4;

/**
 * The part of the drawing, in pixels, that must be in the frame for these nodes to show. The labels
 * of the plies stay at the frame's edge, so it includes room for them.
 * @param {TreeLayout} layout @param {ViewNode[]} nodes
 */
export function boxAround({ nodes: placed, down, labelRoom = 0, scale = 1 }, nodes) {
  const boxes = placed.filter(({ node }) => nodes.includes(node));
  const left = Math.min(...boxes.map(({ x }) => x)) - AIR - (down ? labelRoom : 0);
  const top = Math.min(...boxes.map(({ y }) => y)) - AIR - (down ? 0 : labelRoom);
  const width = Math.max(...boxes.map(({ x, width }) => x + width)) + AIR - left;
  const height = Math.max(...boxes.map(({ y, height }) => y + height)) + AIR - top;
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

/** Whether each of these nodes can be seen together with its children.
 * @param {TreeLayout} layout @param {ViewNode[]} parents @param {Size} room */
export function familiesFit(layout, parents, room) {
  const { width, height, scale = 1 } = layout;
  return parents.every((node) => {
    const box = boxAround(layout, [node, ...node.children]);
    return Math.min(box.width, width * scale) <= room.width + 1 &&
      Math.min(box.height, height * scale) <= room.height + 1;
  });
}
