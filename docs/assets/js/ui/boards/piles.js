// Nim's piles: pick a stick to take it and those after it. The move "2-1" takes 1 from pile 2.

/** @import { Move } from "../../games/game.js" */
/** @import { MakeBoard } from "./board.js" */
import { canvas, textArt } from "../../drawing/art.js";
import { stickRowArt } from "../../drawing/stick-row.js";
import { positionsOf } from "../../games/game.js";
import { pilesOf } from "../../games/nim.js";
import { upTo } from "../../lib/collections.js";
import { html, setAttributes, svg } from "../../lib/dom.js";
import { counted, listed } from "../../lib/words.js";
import { button, enable } from "../controls.js";
import { badgeAt, ratingLabel, winnersKey } from "./board.js";

const STEP = 46, ROW = 72, STICK = 46, LEFT = 50, MARGIN = 8;

/** @param {Move} move */
function taking(move) {
  const [pile, sticks] = String(move).split("-");
  return `${counted(Number(sticks), "stick")} from pile ${pile}`;
}

/** @type {MakeBoard} */
export function pileBoard(usual, onMove) {
  const full = pilesOf(usual.start());
  const width = LEFT + Math.max(...full) * STEP + MARGIN, height = full.length * ROW + 2 * MARGIN;
  let sizes = full;
  /** Both count from 0. @param {number} pile @param {number} stick */
  const moveAt = (pile, stick) => `${pile + 1}-${sizes[pile] - stick}`;
  const buttons = full.map((size, pile) =>
    upTo(size).map((_, stick) => button("", () => onMove(moveAt(pile, stick))))
  );
  const rows = buttons.map((row) => html("div", { role: "group" }, ...row));
  const overlay = html("div", { class: "piles" }, ...rows);
  overlay.style.cssText = `left:${LEFT}px;top:${MARGIN}px;--step:${STEP}px;--row:${ROW}px`;
  const board = html("div", { class: "play-board" }, canvas(0, 0), overlay);
  const hint = html("p", { class: "hint" }, "Pick a stick to take it and all to its right.");
  return {
    element: html("div", { class: "pile-board" }, board, hint),
    words: {
      did: (move) => `took ${taking(move)}`,
      anyOf: (moves) => `Taking ${listed(moves.map(taking), "or")}`,
      key: winnersKey(usual),
    },
    show({ game, moves, ratings }) {
      const positions = positionsOf(game, moves);
      sizes = pilesOf(positions[moves.length]);
      const art = [svg("rect", { class: "card", width, height, rx: 12 })];
      for (const [pile, size] of sizes.entries()) {
        const top = MARGIN + pile * ROW + 2, name = `Pile ${pile + 1}`;
        const history = positions.map((at) => (
          { sticks: pilesOf(at)[pile], mover: game.toMove(at) }
        ));
        art.push(
          textArt(name, 10, top + STICK / 2, "muted", "start", 12),
          ...stickRowArt(history, { left: LEFT, top, step: STEP, height: STICK }),
        );
        setAttributes(rows[pile], { "aria-label": `${name}, ${counted(size, "stick")}` });
        for (const [stick, control] of buttons[pile].entries()) {
          const move = moveAt(pile, stick), rating = ratings.get(move), there = stick < size;
          const label = there ? `Take ${taking(move)}${ratingLabel(game, rating)}` : "Taken";
          enable(setAttributes(control, { "aria-label": label }), there);
          art.push(...badgeAt(rating, [LEFT + (stick + 0.5) * STEP, top + STICK + 8]));
        }
      }
      board.firstChild?.replaceWith(canvas(width, height, ...art));
    },
  };
}
