// Laying out the two-ply model: a row for each first move.

/** @import { Node, TwoPlyTree } from "../../analysis/two-ply-tree.js" */
/** @import { Layout } from "../scene.js" */
import { childrenOf } from "../../analysis/two-ply-tree.js";
import { moverOf } from "../../games/game.js";
import { svg } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { ARROW_HEADS } from "../arrows.js";
import { textArt } from "../art.js";
import { boardArt } from "../boards.js";

/** @typedef {{pruned: boolean, open: ReadonlySet<Node>, picked: Node}} View */

const BOARD = 56, ROOT_PLACE = { x: 2, y: 2 };

/**
 * Draws every node once, as from then on they only slide, and gives the function that places them.
 * @param {TwoPlyTree} tree
 * @param {(node: Node) => void} onPick
 * @returns {(view: View, room: number) => Layout}
 */
export function twoPlyLayouts(tree, onPick) {
  const drawn = tree.nodes.map((node) => ({
    node,
    words: tree.game.describe(node.position),
    art: [boardArt(tree.game.picture(node.position), BOARD, Number(node.moves.at(-1)))],
  }));
  return (view, room) => {
    const { places, size, ...frame } = placeRows(tree, view, room);
    const nodes = drawn.map(({ node, words, art }) => {
      // A node that is out of view lies on the one that stands for it, or else on its parent.
      const host = view.pruned ? node.standIn : node, shown = places.has(node);
      const place = places.get(host) ?? places.get(host.parent ?? host) ?? ROOT_PLACE;
      const copies = shown && view.pruned && node !== tree.root ? node.copies.length : 0;
      return {
        id: node.moves.join(),
        ...place,
        width: BOARD,
        height: BOARD,
        scale: size / BOARD,
        art,
        label: words + (copies ? `, stands for ${counted(copies, "move")}` : ""),
        folded: !shown,
        kind: node === view.picked ? "picked" : "",
        data: { "data-position": shown ? node.position : null },
        aria: {
          "aria-expanded": node.children.length ? view.open.has(node) : null,
          "aria-hidden": shown ? null : true,
          tabindex: shown ? null : -1,
        },
        onClick: () => shown && onPick(node),
      };
    });
    return { ...frame, nodes };
  };
}

/** The places of the nodes in view, and their arrows and labels.
 * @param {TwoPlyTree} tree @param {View} view @param {number} room */
function placeRows(tree, { pruned, open }, room) {
  const firsts = childrenOf(tree.root, pruned);
  const replies = firsts.map((first) => childrenOf(first, pruned));
  const columns = 1 + Math.max(...replies.map((row) => row.length));
  const step = Math.min(pruned ? 76 : 66, Math.floor((room - 34) / columns));
  const size = step - (step > 45 ? 10 : 3), left = 24, rowHeight = size + (pruned ? 36 : 20);
  const turn = `${moverOf(tree.game, tree.root.position)} to move`;
  const behind = [textArt(turn, size + 12, size / 2, "muted", "start")];
  const places = new Map([[tree.root, ROOT_PLACE]]);
  let height = size + 4;
  /** @param {Node} node @param {number} x @param {number} y */
  function show(node, x, y) {
    places.set(node, { x, y });
    if (pruned) behind.push(textArt(`×${node.copies.length}`, x + size / 2, y + size + 9));
    height = y + size + 16;
  }

  for (const [row, first] of (open.has(tree.root) ? firsts : []).entries()) {
    const y = size + 24 + row * rowHeight, middle = y + size / 2;
    show(first, left, y);
    const fromTrunk = `M11 ${size + 3}V${middle - 6}q0 6 6 6H${left - 1.5}${ARROW_HEADS.right}`;
    behind.push(svg("path", { class: "edge", d: fromTrunk }));
    if (!open.has(first)) {
      const d = [-7, 0, 7].map((rise) => `M${left + size + 3} ${middle}l9 ${rise}`).join("");
      behind.push(svg("path", { class: "goes-on", d }));
      continue;
    }
    let rail = `M${left + size} ${middle}H${left + step - 2}q4 0 4 -4V${y - 9}q0 -4 4 -4`;
    for (const [column, reply] of replies[row].entries()) {
      const x = left + 12 + (column + 1) * step, bend = x + size / 2 - 5;
      show(reply, x, y);
      rail += `H${bend}q5 0 5 5V${y - 1.5}${ARROW_HEADS.down}M${bend} ${y - 13}`;
    }
    behind.push(svg("path", { class: "edge", d: rail }));
  }
  return { places, size, behind, width: left + 10 + columns * step, height };
}
