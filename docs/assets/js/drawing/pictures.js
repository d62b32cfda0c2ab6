// The picture of a position in any small game, with the proportions of the static figures.

/** @import { Picture, SmallGame } from "../games/game.js" */
import { svg } from "../lib/dom.js";
import { textArt } from "./art.js";
import { positionArt } from "./boards.js";

/** @typedef {{width: number, height: number, size: number}} Frame `size` is a 3×3 board's side */

const ROW = 0.29, STICK_GAP = 0.16; // shares of the size

/** One frame for all, so that rows line up.
 * @param {Picture[]} pictures @param {number} size @param {number} narrowest for sticks */
export function sharedFrame(pictures, size, narrowest = size) {
  const frame = { width: pictures[0]?.kind === "sticks" ? narrowest : size, height: size, size };
  for (const picture of pictures.filter(({ kind }) => kind === "sticks")) {
    frame.width = Math.max(frame.width, Math.ceil(size * (0.2 + columnsOf(picture) * STICK_GAP)));
    frame.height = Math.max(frame.height, Math.ceil(size * (0.13 + picture.rows.length * ROW)));
  }
  return frame;
}

/**
 * With `before`, whatever the last move changed is marked.
 * @param {Picture} picture @param {Frame} frame @param {Picture} [before]
 */
function pictureArt(picture, frame, before) {
  if (before?.kind !== picture.kind) before = picture;
  if (picture.kind === "sticks") {
    return svg("g", {}, card(frame), ...sticks(picture, frame, before));
  }
  if (picture.kind === "text") {
    const [x, y, size] = [frame.width / 2, frame.height / 2, frame.size * 0.45];
    return svg("g", {}, card(frame), textArt(picture.rows[0][0], x, y, "strong", "middle", size));
  }
  const old = before.rows.flat();
  const newest = picture.rows.flat().findIndex((mark, index) => mark && mark !== old[index]) + 1;
  return positionArt(picture, frame.size, newest);
}

/** @param {SmallGame} game @param {string} position @param {Frame} frame
 * @param {string} [before] the position that it came from */
export function nodePicture(game, position, frame, before) {
  return pictureArt(game.picture(position), frame, before ? game.picture(before) : undefined);
}

/** Where a stick stands, by its row and column from 0, and how far it reaches up and down.
 * @param {Picture} picture gives the shape @param {Frame} frame */
function stickPlaces(picture, { width, height, size }) {
  const rows = picture.rows.length, columns = columnsOf(picture);
  /** @param {number} row @param {number} column */
  return (row, column) => ({
    x: width / 2 + (column + 0.5 - columns / 2) * size * STICK_GAP,
    y: height / 2 + (row + 0.5 - rows / 2) * size * ROW,
    reach: size * ROW * (rows === 1 ? 0.7 : 0.32),
  });
}

/** @param {Picture} picture */
function columnsOf({ rows }) {
  return Math.max(...rows.map((row) => row.length));
}

/** Long fractions are slow to write and to read back. @param {number} length */
function short(length) {
  return Math.round(length * 100) / 100;
}

/** @param {Frame} frame */
function card({ width, height, size }) {
  return svg("rect", { class: "card", width, height, rx: size * 0.09 });
}

/** @param {Picture} picture @param {Frame} frame @param {Picture} before */
function sticks(picture, frame, before) {
  const placeOf = stickPlaces(before, frame), paths = { stick: "", taken: "", grid: "" };
  for (const [row, pile] of before.rows.entries()) {
    if (!pile.length) paths.grid += `M${frame.width / 2 - 4} ${placeOf(row, 0).y}h8`;
    const { y, reach } = placeOf(row, 0), rest = ` ${short(y - reach)}v${short(2 * reach)}`;
    for (let column = 0; column < pile.length; column++) {
      const kind = picture.rows[row]?.[column] ? "stick" : "taken";
      paths[kind] += `M${short(placeOf(row, column).x)}${rest}`;
    }
  }
  return Object.entries(paths).filter(([, d]) => d).map(([kind, d]) => {
    const thickness = kind === "grid" ? 1 : frame.size * (kind === "stick" ? 0.06 : 0.05);
    return svg("path", { class: kind, d, "stroke-width": thickness });
  });
}
