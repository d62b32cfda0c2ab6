// Hexapawn: three pawns each on a 3×3 board. X starts at the bottom and moves up.

/** @import { Move } from "./game.js" */
import { imageOf, rowsOf, squaresWith, withMark } from "./three-in-a-row.js";
import { lastMoveGame, plainPicture, toMove, withoutTurn, withTurn } from "./turns.js";

export const NAMES = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
const MIRROR = [2, 1, 0, 5, 4, 3, 8, 7, 6];

export function hexapawn() {
  return lastMoveGame({
    name: "hexapawn",
    title: "Hexapawn",
    goal: "Player 1's solid pawns move up, Player 2's hollow pawns down. A pawn steps onto an " +
      "empty square or captures diagonally. Reach the far row, or leave the other no move, to " +
      "win. Square a1 is at the bottom left.",
    start: () => "OOO...XXX",
    moves,
    play,
    canonical: (position) =>
      [position, withTurn(imageOf(position, MIRROR), toMove(position))].sort()[0],
    picture: (position) => plainPicture("pawns", rowsOf(withoutTurn(position))),
    describe,
    describeMove: (move) => endsOf(move).join(" to "),
  }, false);
}

/** @param {string} position */
function moves(position) {
  if (position.slice(0, 3).includes("X") || position.slice(6).includes("O")) return [];
  const [own, other] = toMove(position) === 1 ? "XO" : "OX", ahead = own === "X" ? -3 : 3;
  return squaresWith(position, own).map((square) => square - 1).flatMap((index) =>
    [-1, 0, 1]
      .filter((aside) => index % 3 + aside >= 0 && index % 3 + aside < 3)
      .filter((aside) => position[index + ahead + aside] === (aside ? other : "."))
      .map((aside) => NAMES[index] + NAMES[index + ahead + aside])
  ).sort();
}

/** @param {Move} move */
export function endsOf(move) {
  return [String(move).slice(0, 2), String(move).slice(2)];
}

/** @param {string} position @param {Move} move */
function play(position, move) {
  const [origin, target] = endsOf(move).map((name) => NAMES.indexOf(name) + 1);
  const lifted = withMark(withoutTurn(position), origin, ".");
  return withTurn(withMark(lifted, target, position[origin - 1]), 3 - toMove(position));
}

/** @param {string} position */
function describe(position) {
  return ["X", "O"].map((mark, index) => {
    const squares = squaresWith(position, mark).map((square) => NAMES[square - 1]).sort();
    return `Player ${index + 1} ${squares.length ? `on ${squares.join(", ")}` : "with no pawn"}`;
  }).join(" and ");
}
