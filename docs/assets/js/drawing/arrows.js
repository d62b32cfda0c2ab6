// The paths of arrows between nodes.

export const ARROW_HEADS = { down: "m-3 -4.5l3 4.5l3 -4.5", right: "m-4.5 -3l4.5 3l-4.5 3" };

/** From the bottom of one node to the top of another.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function arrowDown(x1, y1, x2, y2) {
  const bend = (y1 + y2 - 7) / 2;
  return `M${x1} ${y1}C${x1} ${bend} ${x2} ${bend} ${x2} ${y2 - 7}V${y2 - 1.5}${ARROW_HEADS.down}`;
}

/** Down a trunk, then right into a node's side.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function arrowFromTrunk(x1, y1, x2, y2) {
  return `M${x1} ${y1}V${y2 - 6}q0 6 6 6H${x2 - 1.5}${ARROW_HEADS.right}`;
}
