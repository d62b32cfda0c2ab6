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

/** The picture of a position. With the one that it came from, what the move changed is marked.
 * @param {SmallGame} game @param {string} position @param {Frame} frame
 * @param {string} [cameFrom] */
export function nodePicture(game, position, frame, cameFrom) {
  const picture = game.picture(position);
  let before = cameFrom ? game.picture(cameFrom) : picture;
  if (before.kind !== picture.kind) before = picture;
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

/** The sticks that are left, those just taken, and a dash for an empty pile.
 * @param {Picture} picture @param {Frame} frame @param {Picture} before gives the shape */
function sticks(picture, { width, height, size }, before) {
  const rows = before.rows.length, columns = columnsOf(before);
  const reach = size * ROW * (rows === 1 ? 0.7 : 0.32), paths = { stick: "", taken: "", grid: "" };
  for (const [row, pile] of before.rows.entries()) {
    const y = height / 2 + (row + 0.5 - rows / 2) * size * ROW;
    const stroke = ` ${short(y - reach)}v${short(2 * reach)}`;
    if (!pile.length) paths.grid += `M${width / 2 - 4} ${y}h8`;
    for (let column = 0; column < pile.length; column++) {
      const x = width / 2 + (column + 0.5 - columns / 2) * size * STICK_GAP;
      paths[picture.rows[row]?.[column] ? "stick" : "taken"] += `M${short(x)}${stroke}`;
    }
  }
  return Object.entries(paths).filter(([, d]) => d).map(([kind, d]) => {
    const thickness = kind === "grid" ? 1 : size * (kind === "stick" ? 0.06 : 0.05);
    return svg("path", { class: kind, d, "stroke-width": thickness });
  });
}
