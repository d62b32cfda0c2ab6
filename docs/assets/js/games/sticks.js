// Sticks: take a few from one heap. A position is "21", and a move the number taken.

/** @import { Picture } from "./game.js" */
import { upTo } from "../lib/collections.js";
import { counted } from "../lib/words.js";
import { lastMoveGame, plainPicture, toMove, withTurn } from "./turns.js";

const ROW = 5, MOST_DRAWN = 25;

/** @param {number} most @param {boolean} misere */
export function sticks(most, misere) {
  return lastMoveGame({
    name: `${misere ? "sticks-misere" : "sticks"}:${most}`,
    title: misere ? "Misère sticks" : "Sticks",
    goal: `Take ${most === 1 ? "1 stick" : `1 to ${most} sticks`}. ` +
      `Whoever takes the last stick ${misere ? "loses" : "wins"}. A dash means none.`,
    start: () => "21",
    moves: (position) => upTo(Math.min(most, parseInt(position))),
    play: (position, taken) =>
      withTurn(String(parseInt(position) - Number(taken)), 3 - toMove(position)),
    canonical: (position) => position,
    picture: (position) => pictureOf(parseInt(position)),
    describe: (position) => parseInt(position) ? counted(parseInt(position), "stick") : "no sticks",
    describeMove: (taken) => `take ${taken}`,
  }, misere);
}

/** @param {number} heap @returns {Picture} */
function pictureOf(heap) {
  if (heap > MOST_DRAWN) return plainPicture("text", [[String(heap)]]);
  const rows = upTo(Math.ceil(heap / ROW) || 1)
    .map((row) => Array(Math.min(ROW, heap - (row - 1) * ROW)).fill("|"));
  return plainPicture("sticks", rows);
}
