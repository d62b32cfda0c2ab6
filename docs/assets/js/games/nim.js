// Nim: take any number of sticks from one pile. A position is "1,2,2", and a move "PILE-STICKS".
// Every number here is one digit, so it is read by its place, which keeps solving quick.

/** @import { Move } from "./game.js" */
import { upTo } from "../lib/collections.js";
import { counted, listed } from "../lib/words.js";
import { lastMoveGame, plainPicture, toMove, withoutTurn, withTurn } from "./turns.js";

export const MOST_PILES = 4;
export const LARGEST_PILE = 7;

const MOVES = upTo(MOST_PILES).map((pile) => upTo(LARGEST_PILE).map((take) => `${pile}-${take}`));

/** @param {boolean} misere */
export function nim(misere) {
  return lastMoveGame({
    name: misere ? "nim-misere" : "nim",
    title: misere ? "Misère Nim" : "Nim",
    goal: "Each row is a pile, and a dash is an empty one. Take any number of sticks from one " +
      `pile. Whoever takes the last stick ${misere ? "loses" : "wins"}.`,
    start: () => "3,4,5",
    moves,
    play,
    canonical: (position) =>
      withTurn(withoutTurn(position).split(",").sort().join(), toMove(position)),
    picture: (position) =>
      plainPicture("sticks", pilesOf(position).map((size) => Array(size).fill("|"))),
    describe,
    describeMove: (move) => `${String(move)[2]} from pile ${String(move)[0]}`,
  }, misere);
}

/** @param {string} position */
export function pilesOf(position) {
  return withoutTurn(position).split(",").map(Number);
}

/** @param {string} position */
function moves(position) {
  /** @type {Move[]} */
  const none = [];
  return none.concat(...pilesOf(position).map((size, pile) => MOVES[pile].slice(0, size)));
}

/** @param {string} position @param {Move} move */
function play(position, move) {
  const text = String(move), place = 2 * (Number(text[0]) - 1), body = withoutTurn(position);
  const left = Number(body[place]) - Number(text[2]);
  return withTurn(body.slice(0, place) + left + body.slice(place + 1), 3 - toMove(position));
}

/** @param {string} position */
function describe(position) {
  const piles = pilesOf(position);
  if (!piles.some(Boolean)) return "no sticks";
  if (piles.length === 1) return `a pile of ${counted(piles[0], "stick")}`;
  return `piles of ${listed(piles)}`;
}
