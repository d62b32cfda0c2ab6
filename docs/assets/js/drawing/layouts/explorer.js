// Laying out the explorer: the path from the root, one position, and its children.

/** @import { BoardGame } from "../../games/game.js" */
/** @import { Layout, SceneNode } from "../scene.js" */
import { branchesOf } from "../../analysis/tree.js";
import { isOver, moverOf, positionAfter, ratingWords } from "../../games/game.js";
import { counted } from "../../lib/words.js";
import { arrowArt, arrowDown, arrowFromTrunk } from "../arrows.js";
import { BADGE, badgeArt, shifted, textArt } from "../art.js";
import { positionArt } from "../boards.js";

/** @typedef {{moves: number[], symmetry: boolean, ratings: boolean}} View */

/** What is written by a position: plies to the end, then games below.
 * @param {BoardGame} game @param {string} position @param {View} view */
function factLines(game, position, view) {
  if (isOver(game, position)) return ["game over"];
  const { plies, games, prunedGames } = game.facts(position);
  const ending = plies === null ? "tie" : `ends in ${counted(plies, "ply", "plies")}`;
  return [...(view.ratings ? [ending] : []), counted(view.symmetry ? prunedGames : games, "game")];
}

/**
 * @param {BoardGame} game
 * @param {View} view
 * @param {number} room
 * @param {HTMLElement} squares the buttons that lie over the position
 * @param {(moves: number[]) => void} goTo
 */
export function explorerLayout(game, view, room, squares, goTo) {
  const wide = room >= 660, width = Math.min(room, wide ? 900 : 420), big = 144;
  /** @type {Layout} */
  const layout = { width, height: 0, nodes: [], behind: [] };
  /** @param {number[]} moves @param {number} x @param {number} y @param {number} size */
  function add(moves, x, y, size) {
    const position = positionAfter(game, moves), { rating } = game.facts(position);
    /** @type {SceneNode} */
    const node = {
      id: `after ${moves.join()} from ${view.moves.length}`,
      x,
      y,
      width: size,
      height: size,
      art: [positionArt(game.picture(position), size, moves.at(-1))],
      label: game.describe(position) + (view.ratings ? `; ${ratingWords(game, rating)}` : ""),
      data: { "data-position": position, "data-rating": view.ratings ? rating : null },
      onClick: () => goTo(moves),
    };
    layout.nodes.push(node);
    return { node, position, badge: badgeArt(view.ratings ? rating : null) };
  }

  // The path runs along the top, and ends over the position where there is room.
  const depth = view.moves.length,
    step = Math.min(62, (width + 6) / game.mostPlies),
    small = step - (wide ? 16 : 9);
  const centre = wide ? width / 2 : 2 + big / 2, top = depth ? small + 54 : 2;
  const start = Math.max(1, centre - small / 2 - (depth - 1) * step);
  for (let ply = 0; ply < depth; ply++) {
    const x = start + ply * step, { node, badge } = add(view.moves.slice(0, ply), x, 2, small);
    node.art.push(shifted(badge, (small - BADGE.width) / 2, small + 3));
    node.height += 21;
    node.label = `Up to ply ${ply}: ${node.label}`;
    layout.behind.push(
      ply + 1 < depth
        ? arrowArt(`M${x + small + 1} ${2 + small / 2}H${x + step - 1.5}`, "right")
        : arrowDown(x + small / 2, small + 24, centre, top),
    );
  }

  const { node, position, badge } = add(view.moves, centre - big / 2, top, big);
  Object.assign(node, {
    id: "current",
    onClick: undefined,
    overlay: squares,
    aria: { tabindex: -1 },
  });
  node.data = { ...node.data, "data-current": "" };
  const turn = isOver(game, position) ? "" : `${moverOf(game, position)} to move`;
  node.art.push(
    textArt(`ply ${depth}`, big + 14, 26, "strong", "start", 14),
    shifted(badge, big + 14, 42),
    ...[turn, ...factLines(game, position, view)].filter(Boolean)
      .map((line, index) => textArt(line, big + 14, 76 + 19 * index, "muted", "start", 13)),
  );
  layout.height = top + big + 2;

  const branches = branchesOf(game, position, view.symmetry), { best } = game.facts(position);
  const bottom = top + big + 1,
    slot = Math.min(104, width / branches.length),
    size = wide ? 56 : 46;
  /** @type {Element[]} */
  const boldArrows = [];
  for (const [index, moves] of branches.entries()) {
    const middle = centre + (index - (branches.length - 1) / 2) * slot;
    const [x, y] = wide ? [middle - size / 2, bottom + 58] : [44, bottom + 12 + index * (size + 6)];
    const child = add([...view.moves, moves[0]], x, y, size);
    const name = `square ${moves[0]}${view.symmetry ? ` ×${moves.length}` : ""}`;
    const facts = factLines(game, child.position, view),
      bold = view.ratings && best.includes(moves[0]);
    child.node.label = `Down by ${name}: ${child.node.label}; ${facts.join(", ")}`;
    if (wide) {
      const lines = [name, ...facts].map((line, row) =>
        textArt(
          line,
          size / 2,
          size + 32 + 14 * row,
          row ? "muted" : "strong",
          "middle",
          slot < 82 ? 9.5 : 11,
        )
      );
      child.node.art.push(shifted(child.badge, (size - BADGE.width) / 2, size + 4), ...lines);
      child.node.height = size + 70;
    } else {
      child.node.art.push(
        shifted(child.badge, size + 8, (size - BADGE.height) / 2),
        textArt(name, size + 46, 14, "strong", "start", 13),
        textArt(facts.join(" · "), size + 46, 32, "muted", "start", 12),
      );
      child.node.width = width - x - 2;
    }
    const kind = bold ? "best" : "";
    (bold ? boldArrows : layout.behind).push(
      wide
        ? arrowDown(centre, bottom, middle, y, kind)
        : arrowFromTrunk(20, bottom, x, y + size / 2, kind),
    );
    layout.height = y + child.node.height + 2;
  }
  layout.behind.push(...boldArrows);
  return layout;
}
