// Hexapawn's board: pick a pawn, then its square. A move is two squares' names, such as "a1a2".

/** @import { Move, Picture } from "../../games/game.js" */
/** @import { MakeBoard } from "./board.js" */
import { textArt } from "../../drawing/art.js";
import { BOARD_MARGIN, boardArt, squareCentre, squareFrameArt } from "../../drawing/boards.js";
import { positionAfter } from "../../games/game.js";
import { endsOf, NAMES } from "../../games/hexapawn.js";
import { html, refill, setAttributes, svg } from "../../lib/dom.js";
import { listed } from "../../lib/words.js";
import { enable } from "../controls.js";
import { PlayBoard } from "../play-board.js";
import { badgeAt, ratingLabel, winnersKey } from "./board.js";

const SIZE = 240, BADGE_DROP = 19;

/** @param {Move} move */
const squaresOf = (move) => endsOf(move).map((name) => NAMES.indexOf(name) + 1);
/** @param {Move} move */
const route = (move) => `from ${endsOf(move).join(" to ")}`;

/** @type {MakeBoard} */
export function pawnBoard(game, onMove, onPick) {
  /** The picked pawn's moves, by the square that they go to. @type {Map<number, Move>} */
  let targets = new Map();
  const board = new PlayBoard(game.picture(game.start()), (square) => {
    const move = targets.get(square);
    if (move) onMove(move);
    else onPick(square);
  });
  const hint = html("p", { class: "hint" });
  return {
    element: html("div", { class: "pawn-board" }, board.element, hint),
    words: {
      did: (move) => `moved ${route(move)}`,
      anyOf: (moves) => `Moving ${listed(moves.map(route), "or")}`,
      key: `${winnersKey(game)} A pawn shows its best move.`,
    },
    show({ side, moves, picked, ratings }) {
      const now = positionAfter(game, moves), picture = game.picture(now);
      const first = side === game.players[0];
      /** @param {number | null} square */
      const movesFrom = (square) => game.moves(now).filter((move) => squaresOf(move)[0] === square);
      targets = new Map(movesFrom(picked).map((move) => [squaresOf(move)[1], move]));
      /** @param {number} square */
      function ratingOn(square) {
        const target = targets.get(square);
        if (target) return ratings.get(target);
        const own = picked ? [] : movesFrom(square).flatMap((move) => ratings.get(move) ?? []);
        return own.length ? (first ? Math.max : Math.min)(...own) : undefined;
      }

      const art = [lastMoveArt(picture, moves.at(-1)), ...coordinatesArt(picture)];
      for (const [index, mark] of picture.rows.flat().entries()) {
        const square = index + 1, [x, y] = squareCentre(picture, square, SIZE);
        const isTarget = targets.has(square), movable = movesFrom(square).length > 0;
        if (isTarget) art.push(squareFrameArt(picture, square, SIZE));
        if (square === picked) {
          art.push(setAttributes(squareFrameArt(picture, square, SIZE), { class: "halo" }));
        }
        art.push(...badgeAt(ratingOn(square), [x, y + BADGE_DROP]));
        const holds = !mark ? "free" : (mark === "X") === first ? "your pawn" : "their pawn";
        const offer = isTarget ? (mark ? ", capture it" : ", move here") : "";
        setAttributes(board.buttons[index], {
          "aria-label": `${NAMES[index]}, ${holds}${offer}${ratingLabel(game, ratingOn(square))}`,
          "aria-pressed": movable ? square === picked : null,
        });
        enable(board.buttons[index], isTarget || movable);
      }
      board.show(SIZE, ...art);
      refill(hint, `Pick a ${first ? "solid" : "hollow"} pawn, then its square.`);
    },
  };
}

/** The pawns, with a trail behind the one that has just moved.
 * @param {Picture} picture @param {Move} [move] */
function lastMoveArt(picture, move) {
  if (!move) return boardArt(picture, SIZE);
  const art = boardArt(picture, SIZE, squaresOf(move)[1]);
  const [[x, y], [toX, toY]] = squaresOf(move).map((end) => squareCentre(picture, end, SIZE));
  const [dx, dy] = [(toX - x) / 2, (toY - y) / 2], length = Math.hypot(dx, dy) - 5;
  const transform = `translate(${x} ${y}) rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`;
  art.append(svg("path", { class: "edge best", d: `M0 0H${length}m-7 -5l7 5l-7 5`, transform }));
  return art;
}

/** @param {Picture} picture */
function coordinatesArt(picture) {
  const edge = SIZE * BOARD_MARGIN / 2 + 1;
  /** @param {number} square */
  const centre = (square) => squareCentre(picture, square, SIZE);
  return [
    ...[7, 8, 9].map((square) => textArt(NAMES[square - 1][0], centre(square)[0], SIZE - edge)),
    ...[1, 4, 7].map((square) => textArt(NAMES[square - 1][1], edge, centre(square)[1])),
  ];
}
