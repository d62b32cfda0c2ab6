// The paths of arrows between nodes.

export const ARROW_HEADS = { down: "m-3 -4.5l3 4.5l3 -4.5", right: "m-4.5 -3l4.5 3l-4.5 3" };

/** A point as a path writes it, in a tree that grows down or else to the right.
 * @param {boolean} down @param {number} across the tree @param {number} along it */
export function point(down, across, along) {
  const [x, y] = down ? [across, along] : [along, across];
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/** The S-shaped part of an arrow, which goes on from where the path is.
 * @param {boolean} down @param {number[]} from across and along @param {number[]} to likewise */
export function bend(down, [from, start], [to, end]) {
  const half = (start + end) / 2;
  return `C${point(down, from, half)} ${point(down, to, half)} ${point(down, to, end)}`;
}

/** The last part of an arrow, which stops just short of a node.
 * @param {boolean} down @param {number} across @param {number} along where the node begins */
export function tip(down, across, along) {
  return `L${point(down, across, along - 1.5)}${ARROW_HEADS[down ? "down" : "right"]}`;
}

/** From the bottom of one node to the top of another.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function arrowDown(x1, y1, x2, y2) {
  return `M${point(true, x1, y1)}${bend(true, [x1, y1], [x2, y2 - 7])}${tip(true, x2, y2)}`;
}
