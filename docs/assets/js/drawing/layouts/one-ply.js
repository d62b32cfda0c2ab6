// Laying out one ply to walk through: the path from the root, one position, and its children.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { Picture, SmallGame } from "../../games/game.js" */
/** @import { Frame } from "../pictures.js" */
/** @import { PlacedNode, TreeLayout } from "../tree-art.js" */
import { isOver, moverOf } from "../../games/game.js";
import { svg } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { ARROW_HEADS, arrowDown } from "../arrows.js";
import { BADGE, badgeArt, textArt } from "../art.js";
import { nodePicture, sharedFrame } from "../pictures.js";
import { WIDE } from "./arrangement.js";

/** @typedef {Omit<PlacedNode, "arrow">} Placed */
/** @typedef {Record<"move" | "games" | "ending" | "badge", [x: number, y: number]>} Places */

const BIG = 144, LEAST_SLOT = 88, COLUMN = 128;

/**
 * Lays out a position, the way to it and its children.
 * The position's place depends on the room alone, so that it stays put from move to move.
 * @param {ViewTree} tree @param {number} room
 * @returns {TreeLayout}
 */
export function onePlyLayout(tree, room) {
  const { game, root } = tree, wide = room >= WIDE, width = Math.min(room, 900);
  const pictures = [largestPicture(game, (tree.path[0] ?? root).position)];
  /** @param {number} size */
  const frameOf = (size) => sharedFrame(pictures, size);
  /** @param {number} height */
  const frameAsTall = (height) => frameOf(height * BIG / frameOf(BIG).height);

  const big = frameAsTall(BIG), small = frameOf(wide ? 46 : 32);
  const centre = wide ? width / 2 : 2 + big.width / 2, top = small.height + (wide ? 54 : 46);
  const path = pathNodes(tree, small, centre, width);
  const last = path.at(-1);
  const current = {
    ...currentNode(tree, big, centre - big.width / 2, top),
    arrow: last ? arrowDown(last.x + last.width / 2, last.y + last.height + 1, centre, top) : "",
  };
  const inOneRow = wide && root.children.length * LEAST_SLOT <= width;
  const children = inOneRow
    ? childrenInRow(tree, frameOf(56), centre, top + BIG + 1, width)
    : childrenInColumns(tree, frameAsTall(width < 360 ? 40 : 46), centre, top + BIG + 1, width);
  const nodes = [...path, current, ...children];
  const height = Math.max(...nodes.map((each) => each.y + each.height)) + 4;
  const skipped = tree.path.length > path.length ? [textArt("…", 6, small.height / 2)] : [];
  return { width, height, down: true, nodes, labels: skipped };
}

/** The largest picture that play can reach, so that the frames keep their size.
 * A large heap is only a numeral.
 * @param {SmallGame} game @param {string} position @returns {Picture} */
function largestPicture(game, position) {
  const picture = game.picture(position);
  if (picture.kind !== "text") return picture;
  return largestPicture(game, game.play(position, game.moves(position)[0]));
}

/** The elements, without a group round them.
 * @param {ViewTree} tree @param {ViewNode} node @param {Frame} frame */
function positionArt({ game }, { position, parent }, frame) {
  return [...nodePicture(game, position, frame, parent?.position).children];
}

/** A badge with room round it for a finger. @param {number | null} rating
 * @param {number} x @param {number} y */
function badgeAt(rating, x, y) {
  const room = { x: x - 4, y: y - 4, width: BADGE.width + 8, height: BADGE.height + 8 };
  const target = svg("rect", { ...room, fill: "#fff", "fill-opacity": 0 });
  return svg("g", { class: "rating-target" }, target, badgeArt(rating, x, y));
}

/** How many games go on from a node, in words. @param {ViewTree} tree @param {ViewNode} node */
function gamesWords({ game, symmetry }, { position }) {
  if (isOver(game, position)) return "game over";
  const games = game.facts(position)[symmetry ? "prunedGames" : "games"];
  if (games < 1e7) return counted(games, "game");
  const thousands = Math.floor((String(games).length - 1) / 3);
  const rounded = Number((Number(games) / 1000 ** thousands).toPrecision(2));
  return `${rounded} ${["million", "billion", "trillion", "quadrillion"][thousands - 2]} games`;
}

/** @param {ViewTree} tree @param {ViewNode} node @param {number | null} rating */
function endingWords({ game }, { position }, rating) {
  if (rating === null || isOver(game, position)) return "";
  const { plies } = game.facts(position);
  return plies === null ? "tie" : `ends in ${counted(plies, "ply", "plies")}`;
}

/**
 * The positions that led to this one: as many of the latest as fit, ending over it if they can.
 * @param {ViewTree} tree @param {Frame} frame @param {number} centre @param {number} width
 * @returns {PlacedNode[]}
 */
function pathNodes(tree, frame, centre, width) {
  const step = frame.width + (width >= WIDE ? 16 : 8);
  const fits = tree.path.length * step <= width + 6, left = fits ? 1 : 16;
  const shown = fits ? tree.path : tree.path.slice(-Math.floor((width - left) / step));
  const start = Math.max(left, centre - frame.width / 2 - (shown.length - 1) * step);
  return shown.map((node, index) => {
    const x = start + index * step, level = 3 + frame.height / 2;
    return {
      node,
      x,
      y: 3,
      width: frame.width,
      height: frame.height + 21,
      art: () => positionArt(tree, node, frame),
      ratingArt: (rating) => badgeArt(rating, (frame.width - BADGE.width) / 2, frame.height + 3),
      arrow: index ? `M${x - step + frame.width + 1} ${level}H${x - 1.5}${ARROW_HEADS.right}` : "",
      words: "an earlier position",
    };
  });
}

/** @param {ViewTree} tree @param {Frame} frame @param {number} x @param {number} y
 * @returns {Placed} */
function currentNode(tree, frame, x, y) {
  const { game, root, path } = tree, left = frame.width + 14;
  const turn = isOver(game, root.position) ? "" : `${moverOf(game, root.position)} to move`;
  /** @param {string} words @param {number} line */
  const fact = (words, line) => textArt(words, left, 76 + 19 * line, "muted", "start", 13);
  return {
    node: root,
    x,
    y,
    width: frame.width,
    height: BIG,
    art: () => [
      ...positionArt(tree, root, frame),
      textArt(`ply ${game.ply(root.position) || path.length}`, left, 26, "strong", "start", 14),
      ...[turn, gamesWords(tree, root)].filter(Boolean).map(fact),
    ],
    ratingArt: (rating) =>
      svg("g", {}, badgeAt(rating, left, 42), fact(endingWords(tree, root, rating), 2)),
    words: gamesWords(tree, root),
  };
}

/**
 * A child with its move, its number of games, its rating and how soon it ends.
 * @param {ViewTree} tree @param {ViewNode} node @param {Frame} frame @param {Places} places
 * @param {"start" | "middle"} anchor of the words @param {number} size of the small ones
 * @returns {Pick<PlacedNode, "node" | "art" | "ratingArt" | "words">}
 */
function childNode(tree, node, frame, { move, games, ending, badge }, anchor, size) {
  const copies = tree.symmetry ? ` ×${node.standsFor}` : "", words = gamesWords(tree, node);
  const name = tree.game.describeMove(node.moves[node.moves.length - 1]) + copies;
  const art = () => [
    ...positionArt(tree, node, frame),
    textArt(name, ...move, "strong", anchor),
    textArt(words, ...games, "muted", anchor, size),
  ];
  /** @param {number | null} rating */
  function ratingArt(rating) {
    const howSoon = textArt(endingWords(tree, node, rating), ...ending, "muted", anchor, size);
    return svg("g", {}, badgeAt(rating, ...badge), howSoon);
  }
  return { node, art, ratingArt, words };
}

/**
 * The children side by side, with their words under them.
 * @param {ViewTree} tree @param {Frame} frame @param {number} centre @param {number} bottom
 * @param {number} width
 * @returns {PlacedNode[]}
 */
function childrenInRow(tree, frame, centre, bottom, width) {
  const { children } = tree.root, slot = Math.min(108, width / children.length);
  const middle = frame.width / 2, under = frame.height, y = bottom + 58;
  /** @type {Places} */
  const places = {
    move: [middle, under + 10],
    badge: [middle - BADGE.width / 2, under + 23],
    games: [middle, under + 52],
    ending: [middle, under + 66],
  };
  return children.map((node, index) => {
    const x = centre + (index - (children.length - 1) / 2) * slot - middle;
    const child = childNode(tree, node, frame, places, "middle", 11);
    const arrow = arrowDown(centre, bottom, x + middle, y);
    return { ...child, x, y, width: frame.width, height: under + 74, arrow };
  });
}

/**
 * The children in columns, with their words beside them. Each column hangs from a trunk of its own.
 * @param {ViewTree} tree @param {Frame} frame @param {number} centre @param {number} bottom
 * @param {number} width
 * @returns {PlacedNode[]}
 */
function childrenInColumns(tree, frame, centre, bottom, width) {
  const { children } = tree.root, most = Math.floor(width / (COLUMN + frame.width)) || 1;
  const rows = Math.max(3, Math.ceil(children.length / most));
  const columnWidth = width / Math.max(most > 2 ? Math.ceil(children.length / rows) : most, 1);
  const left = frame.width + 6, middle = frame.height / 2, bus = bottom + 10;
  const cell = { width: Math.min(columnWidth - 19, left + 116), height: frame.height };
  const backdrop = () => svg("rect", { class: "backdrop", ...cell, width: cell.width + 2, rx: 4 });
  /** @type {Places} */
  const places = {
    move: [left, middle - 16],
    ending: [left, middle],
    games: [left, middle + 16],
    // At the far end, where a tap that is meant for the board will not hit it.
    badge: [cell.width - BADGE.width, middle - BADGE.height / 2],
  };
  return children.map((node, index) => {
    const trunk = 3 + Math.floor(index / rows) * columnWidth, x = trunk + 13;
    const y = bus + 8 + index % rows * (Math.max(frame.height, 44) + 7);
    const child = childNode(tree, node, frame, places, "start", 10.5);
    const arrow = `M${centre} ${bottom}V${bus}H${trunk}V${y + middle - 4}q0 4 4 4H${x - 1.5}` +
      ARROW_HEADS.right;
    return { ...child, x, y, ...cell, art: () => [backdrop(), ...child.art()], arrow };
  });
}
