// A row of sticks, large enough to play with.

import { svg } from "../lib/dom.js";

/**
 * The sticks that the last two moves took are dotted, on the tint of the player who took them.
 * @param {{sticks: number, mover: 1 | 2}[]} history the row in each position, from the start
 * @param {{left: number, top: number, step: number, height: number}} place `step` is for one stick
 */
export function stickRowArt(history, { left, top, step, height }) {
  /** @param {string} kind @param {number} from @param {number} to */
  function sticks(kind, from, to) {
    let d = "";
    for (let stick = from; stick < to; stick++) {
      d += `M${left + (stick + 0.5) * step} ${top + 6}v${height - 12}`;
    }
    return svg("path", { class: kind, d, "stroke-width": Math.min(step * 0.3, 6) });
  }
  const recent = history.slice(-3), art = [];
  for (const [index, { sticks: after }] of recent.slice(1).entries()) {
    const { sticks: before, mover } = recent[index];
    if (before === after) continue;
    const tint = { x: left + after * step, y: top, width: (before - after) * step, height, rx: 4 };
    art.push(svg("rect", { class: mover === 1 ? "new-x" : "new-o", ...tint }));
    art.push(sticks("taken", after, before));
  }
  return [...art, sticks("stick", 0, recent[recent.length - 1].sticks)];
}
