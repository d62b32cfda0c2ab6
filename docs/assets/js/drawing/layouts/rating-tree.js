// Laying out a small tree to be rated, from the top down.

/** @import { LetteredTree, ViewNode } from "../../analysis/view-tree.js" */
/** @import { BoardGame } from "../../games/game.js" */
/** @import { Layout } from "../scene.js" */
import { plyLines } from "../../analysis/view-tree.js";
import { ratingWords } from "../../games/game.js";
import { svg } from "../../lib/dom.js";
import { arrowDown } from "../arrows.js";
import { BADGE, badgeArt, shifted, textArt } from "../art.js";
import { positionArt } from "../boards.js";
import { tidy } from "./tidy.js";

/** @typedef {"numbers" | "colours" | "shapes"} Labels */
/** @typedef {{rating: number | null, kind: string, onClick?: () => void}} RatingLook */

const GUTTER = 56; // for the labels of the plies

/** A rating as a numeral, a colour or a shape.
 * @param {number | null} rating @param {Labels} labels */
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
 * @param {(node: ViewNode) => RatingLook} lookOf
 * @returns {Layout}
 */
export function ratingTreeLayout(game, tree, labels, room, lookOf) {
  const { middles, breadth } = tidy(tree.root, () => 1);
  const slot = Math.min(96, (room - GUTTER) / breadth);
  const size = Math.min(58, slot - 4), height = size + 22, rowHeight = height + 30;
  /** @param {ViewNode} node */
  const middleOf = (node) => GUTTER + slot * (middles.get(node) ?? 0);
  const behind = tree.plies.flatMap((_, ply) =>
    plyLines(tree, ply).map((line, row) =>
      textArt(line, 0, ply * rowHeight + size / 2 - 4 + 14 * row, row ? "muted" : "strong", "start")
    )
  );
  const nodes = tree.nodes.map((node) => {
    const { position, moves } = node, { rating, ...look } = lookOf(node), name = tree.nameOf(node);
    const middle = middleOf(node), y = 3 + moves.length * rowHeight;
    for (const child of node.children) {
      const d = arrowDown(middle, y + height + 1, middleOf(child), y + rowHeight);
      behind.push(svg("path", { class: "edge", d }));
    }
    const art = [
      positionArt(game.picture(position), size, Number(moves.at(-1))),
      textArt(name, size / 2 - 15, size + 12.5, "strong"),
      shifted(labelArt(rating, labels), size / 2 - 8, size + 4),
    ];
    const label = `${name}: ${game.describe(position)}; ${ratingWords(game, rating)}`;
    const data = { "data-position": position, "data-rating": rating };
    return { id: name, x: middle - size / 2, y, width: size, height, art, label, data, ...look };
  });
  return {
    width: GUTTER + slot * breadth,
    height: tree.plies.length * rowHeight - 24,
    nodes,
    behind,
  };
}
