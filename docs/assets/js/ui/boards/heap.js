// One heap of sticks, with a button for each number that can be taken.

/** @import { MakeBoard } from "./board.js" */
import { canvas, textArt } from "../../drawing/art.js";
import { stickRowArt } from "../../drawing/stick-row.js";
import { positionsOf } from "../../games/game.js";
import { html, setAttributes, svg } from "../../lib/dom.js";
import { counted, listed } from "../../lib/words.js";
import { button, enable } from "../controls.js";
import { badgeAt, ratingLabel, winnersKey } from "./board.js";

const WIDTH = 288, CARD = 104, MARGIN = 10, BADGES = 26;

/** @type {MakeBoard} */
export function heapBoard(usual, onMove) {
  const takes = usual.moves(usual.start()), all = parseInt(usual.start());
  const buttons = takes.map((take) => button(`Take ${take}`, () => onMove(take)));
  const heap = html("div", { role: "img" }), badges = html("div");
  const row = html("div", { class: "controls" }, ...buttons);
  const place = { left: MARGIN, top: MARGIN, step: (WIDTH - 2 * MARGIN) / all, height: 62 };
  return {
    element: html("div", { class: "heap-board" }, heap, row, badges),
    words: {
      did: (take) => `took ${counted(Number(take), "stick")}`,
      anyOf: (moves) => `Taking ${listed(moves, "or")}`,
      key: winnersKey(usual),
    },
    show({ game, moves, ratings }) {
      const positions = positionsOf(game, moves), now = positions[moves.length];
      const history = positions.map((at) => ({ sticks: parseInt(at), mover: game.toMove(at) }));
      const count = `${counted(parseInt(now), "stick")} left`;
      setAttributes(heap, { "aria-label": count }).replaceChildren(canvas(
        WIDTH,
        CARD,
        svg("rect", { class: "card", width: WIDTH, height: CARD, rx: 12 }),
        ...stickRowArt(history, place),
        textArt(count, WIDTH / 2, CARD - 18, "strong", "middle", 14),
      ));
      const art = [];
      for (const [index, take] of takes.entries()) {
        const rating = ratings.get(take);
        setAttributes(buttons[index], { "aria-label": `Take ${take}${ratingLabel(game, rating)}` });
        enable(buttons[index], game.moves(now).includes(take));
        art.push(...badgeAt(rating, [(index + 0.5) * WIDTH / takes.length, BADGES / 2]));
      }
      badges.replaceChildren(canvas(WIDTH, BADGES, ...art));
    },
  };
}
