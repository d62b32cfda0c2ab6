// Laying out a tree of any depth, for a page, a projector or paper.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { PlacedNode, TreeLayout } from "../tree-art.js" */
/** @import { Arrangement, Size } from "./arrangement.js" */
import { goesOn, plyLines } from "../../analysis/view-tree.js";
import { svg } from "../../lib/dom.js";
import { bend, point, tip } from "../arrows.js";
import { BADGE, badgeArt, blankArt, shifted, textArt } from "../art.js";
import { nodePicture } from "../pictures.js";
import { bestArrangement, lastFamily, MARGIN, measures, scaleToFit, WIDE } from "./arrangement.js";

/**
 * What stands by each picture.
 * @typedef {object} Tags
 * @property {Size} badge the room for a rating
 * @property {Size} size of the badge and the notes under it
 * @property {(node: ViewNode) => string[]} notesOf
 */

export const BOARD = 46;
export const NOTE_LINE = 11;
const BACK_ROW_HEIGHT = 640; // a board is then a fourteenth of the screen's height

/** A rating by each node and, in a pruned tree, how many moves it stands for.
 * @param {ViewTree} tree @returns {Tags} */
export function plainTags({ symmetry, root }, badge = BADGE) {
  return {
    badge,
    size: { width: badge.width, height: badge.height + (symmetry ? NOTE_LINE + 1 : 0) },
    notesOf: (node) => symmetry && node !== root ? [`×${node.standsFor}`] : [],
  };
}

/** The tree for a page, at its own size.
 * If it must scroll, then rather down than sideways.
 * @param {ViewTree} tree @param {Size} room */
export function pageLayout(tree, room) {
  const tags = plainTags(tree), boards = room.width < WIDE ? [BOARD, 38, 32] : [58, BOARD];
  /** @param {Size} size */
  const inView = ({ width, height }) =>
    (width > room.width ? 0.5 * (room.width / width) ** 2 : 1) * Math.min(1, room.height / height);
  const { arrangement } = bestArrangement(tree, tags.size, boards, inView);
  return wholeTreeLayout(tree, arrangement, tags, room);
}

/** The tree for a projector, as large as the room allows.
 * A tree that cannot fit scrolls, at a size for the back row.
 * @param {ViewTree} tree @param {Size} room */
export function filledLayout(tree, room) {
  const tags = plainTags(tree);
  /** @param {Size} size */
  const enlarged = (size) => scaleToFit(size, room) < 1 ? 0 : scaleToFit(size, room);
  const whole = bestArrangement(tree, tags.size, [BOARD], enlarged);
  if (!whole.worth && room.width < WIDE) return pageLayout(tree, room);
  const scale = whole.worth ? enlarged(whole.size) : Math.max(1, room.height / BACK_ROW_HEIGHT);
  const filled = { width: room.width / scale, height: room.height / scale };
  /** @param {Size} size */
  const share = ({ width, height }) =>
    Math.min(1, filled.width / width) * Math.min(1, filled.height / height);
  /** Seeing a node with its children comes first. @param {Size} size @param {Arrangement} way */
  const inView = (size, way) =>
    share(size) * (share(lastFamily(tree, way, tags.size)) < 1 ? 0.01 : 1);
  const { arrangement } = whole.worth ? whole : bestArrangement(tree, tags.size, [BOARD], inView);
  return { ...wholeTreeLayout(tree, arrangement, tags, filled), scale };
}

/**
 * Places every node, arrow and label in one arrangement. Spare room goes into the gaps.
 * @param {ViewTree} tree @param {Arrangement} arrangement @param {Tags} tags @param {Size} room
 * @returns {TreeLayout}
 */
export function wholeTreeLayout(tree, arrangement, tags, room) {
  const { down, beside, stack, frame, packing } = arrangement, { game } = tree;
  const tight = measures(tree, arrangement, tags.size), { cell, depth, trunk } = tight;
  /** From breadth and depth to x and y, and back. @param {number} a @param {number} b */
  const turned = (a, b) => down ? [a, b] : [b, a];
  const rows = tree.plies.length - 1, slots = packing.breadth;
  const spare = turned(room.width - tight.width, room.height - tight.height);
  const wider = Math.max(0, Math.min(spare[0] / slots, tight.slot * (down ? 0.6 : 0.2)));
  const deeper = Math.max(0, Math.min(spare[1] / (rows || 1), down ? 10 + 2 * slots : 60, 60));
  const slot = tight.slot + wider, rowStep = tight.rowStep + deeper;
  const [moreWidth, moreHeight] = turned(wider * slots, deeper * rows);

  const corner = beside
    ? [0, (cell.height - frame.height) / 2]
    : [(cell.width - frame.width) / 2, 0];
  const tagAt = beside
    ? [frame.width + 4 + tags.size.width / 2, (cell.height - tags.size.height) / 2]
    : [cell.width / 2, frame.height + 3];
  const [inset, lead] = turned(corner[0], corner[1]);
  const [pictureBreadth, pictureDepth] = turned(frame.width, frame.height);
  const middle = inset + pictureBreadth / 2;

  /** @param {ViewNode} node @param {number} ply */
  function cornerOf(node, ply) {
    const family = ply === rows && ply ? node.parent?.children ?? [] : [node];
    const index = family.indexOf(node), top = family[index - index % stack];
    return [
      tight.labels + ((packing.middles.get(top) ?? 0) - 0.5) * slot + trunk + wider / 2 + 3,
      MARGIN + ply * rowStep + index % stack * tight.stackStep,
    ];
  }

  /** @param {number} a @param {number} b */
  const at = (a, b) => point(down, a, b);

  /** @param {ViewNode} node @param {ViewNode} parent @param {number} ply */
  function arrowInto(node, parent, ply) {
    const [parentAcross, parentAlong] = cornerOf(parent, ply - 1),
      [across, along] = cornerOf(node, ply);
    const stacked = stack > 1 && ply === rows, rowTop = parentAlong + rowStep;
    const from = parentAcross + middle, to = stacked ? across + 2 - trunk : across + middle;
    // With the tag under a picture that leads sideways, the arrow leaves the picture itself.
    const start = parentAlong + (down === beside ? lead + pictureDepth : depth) + 1;
    const curve = `M${at(from, start)}${bend(down, [from, parentAlong + depth], [to, rowTop - 7])}`;
    if (!stacked) return curve + tip(down, to, along + lead);
    const level = along + lead + pictureDepth / 2;
    return `${curve}L${at(to, level - 3)}Q${at(to, level)} ${at(to + 3, level)}` +
      tip(!down, level, across + inset + 0.5);
  }

  /** Close under the last note. @param {number} notes */
  function fanArt(notes) {
    const end = down && !beside ? tagAt[1] + tags.badge.height + notes * NOTE_LINE + 1 : depth;
    const lines = [-7, 0, 7].map((side) => `M${at(middle, end + 2)}l${at(side, tight.fan - 2)}`);
    return svg("path", { class: "goes-on", d: lines.join("") });
  }

  /** @param {ViewNode} node @param {ViewNode | null} parent */
  function nodeArt(node, parent) {
    const picture = nodePicture(game, node.position, frame, parent?.position);
    const top = tagAt[1] + tags.badge.height + 7;
    const notes = tags.notesOf(node).map((note, line) =>
      textArt(note, tagAt[0], top + line * NOTE_LINE, "muted", "middle", 10)
    );
    const fan = goesOn(tree, node) ? [fanArt(notes.length)] : [];
    // Each transform costs time whenever any part of the tree is painted again.
    const face = corner.some(Boolean) ? [shifted(picture, corner[0], corner[1])] : picture.children;
    return [...face, ...notes, ...fan];
  }

  /** @param {ViewNode} node @param {number} ply @returns {PlacedNode} */
  function placed(node, ply) {
    const [across, along] = cornerOf(node, ply), [x, y] = turned(across, along);
    const parent = ply ? node.parent : null;
    return {
      node,
      x,
      y,
      ...cell,
      art: () => nodeArt(node, parent),
      ratingArt: (rating) => tagArt(rating, tags.badge, tagAt),
      arrow: parent ? arrowInto(node, parent, ply) : "",
    };
  }

  return {
    width: tight.width + moreWidth,
    height: tight.height + moreHeight,
    down,
    labelRoom: tight.labels,
    nodes: tree.plies.flatMap((nodes, ply) => nodes.map((node) => placed(node, ply))),
    labels: tree.plies.flatMap((_, ply) => {
      const lines = plyLines(tree, ply), along = MARGIN + ply * rowStep + lead;
      const [x, top] = down ? [2, along + frame.height / 2 - 6.5 * (lines.length - 1)] : [along, 8];
      return lines.map((line, row) =>
        textArt(line, x, top + 13 * row, row ? "muted" : "strong", "start")
      );
    }),
  };
}

/** A node's rating, or an empty box that fills the room for it.
 * @param {number | null} rating @param {Size} room @param {number[]} place the middle of its top */
function tagArt(rating, room, [middle, top]) {
  if (rating === null) return blankArt(middle - room.width / 2, top, room);
  return badgeArt(rating, middle - BADGE.width / 2, top + (room.height - BADGE.height) / 2);
}
