// Laying out a small tree to be rated, from the top down.

/** @import { LetteredTree, Node } from "../../analysis/lettered-tree.js" */
/** @import { BoardGame } from "../../games/game.js" */
/** @import { Layout } from "../scene.js" */
import { leavesOf } from "../../analysis/tree.js";
import { moverOf, ratingWords } from "../../games/game.js";
import { svg } from "../../lib/dom.js";
import { arrowDown } from "../arrows.js";
import { BADGE, badgeArt, shifted, textArt } from "../art.js";
import { positionArt } from "../boards.js";
import { columnsOf } from "./columns.js";

/** @typedef {"numbers" | "colours" | "shapes"} Labels */
/** @typedef {{rating: number | null, kind: string, onClick?: () => void}} RatingLook */

/** @param {number | null} rating @param {Labels} labels */
export function labelArt(rating, labels) {
  if (rating === null || labels === "numbers") return badgeArt(rating);
  if (labels === "colours") {
    return svg("rect", { class: ["fill-o", "fill-tie", "fill-x"][rating + 1], ...BADGE, rx: 4 });
  }
  const outlines = ["M5 1H23L14 17z", "M7 1.5H21V15.5H7z", "M5 16H23L14 0z"];
  return svg("path", { class: "badge-tie", d: outlines[rating + 1] });
}

/**
 * @param {BoardGame} game
 * @param {LetteredTree} tree
 * @param {Labels} labels
 * @param {number} room
 * @param {(node: Node) => RatingLook} lookOf
 */
export function ratingTreeLayout(game, { root, nodes, nameOf }, labels, room, lookOf) {
  const leaves = leavesOf(root).length, gutter = 56;
  const slot = Math.min(96, (room - gutter) / leaves), size = Math.min(58, slot - 4);
  const column = columnsOf(root), height = size + 22, rowHeight = height + 30;
  const lastRow = nodes[nodes.length - 1].moves.length;
  /** @param {Node} node */
  const middle = (node) => gutter + (column(node) + 0.5) * slot;
  /** @type {Layout} */
  const layout = {
    width: gutter + leaves * slot,
    height: (lastRow + 1) * rowHeight - 24,
    nodes: [],
    behind: [],
  };
  for (const [index, node] of nodes.entries()) {
    const { position, moves } = node, { rating, kind, onClick } = lookOf(node), name = nameOf(node);
    const row = moves.length, y = 3 + row * rowHeight;
    if (!index || nodes[index - 1].moves.length < row) {
      const turn = row < lastRow ? `${moverOf(game, position)} to move` : "game over";
      layout.behind.push(
        textArt(`ply ${game.ply(position)}`, 0, y + size / 2 - 7, "strong", "start"),
        textArt(turn, 0, y + size / 2 + 7, "muted", "start"),
      );
    }
    for (const child of node.children) {
      const d = arrowDown(middle(node), y + height + 1, middle(child), y + rowHeight);
      layout.behind.push(svg("path", { class: "edge", d }));
    }
    layout.nodes.push({
      id: name,
      x: middle(node) - size / 2,
      y,
      width: size,
      height,
      art: [
        positionArt(game.picture(position), size, moves.at(-1)),
        textArt(name, size / 2 - 15, size + 12.5, "strong"),
        shifted(labelArt(rating, labels), size / 2 - 8, size + 4),
      ],
      label: `${name}: ${game.describe(position)}; ${ratingWords(game, rating)}`,
      data: { "data-position": position, "data-rating": rating },
      kind,
      onClick,
    });
  }
  return layout;
}
