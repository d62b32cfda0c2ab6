// A board on which a move is a square.

/** @import { MakeBoard } from "./board.js" */
import { positionArt, squareCentre, squareFrameArt } from "../../drawing/boards.js";
import { positionAfter } from "../../games/game.js";
import { listed } from "../../lib/words.js";
import { PlayBoard } from "../play-board.js";
import { badgeAt, ratingLabel } from "./board.js";

const SIZE = 204;

/** @type {MakeBoard} */
export function squareBoard(game, onMove) {
  const board = new PlayBoard(game.picture(game.start()), onMove), [first, second] = game.players;
  return {
    element: board.element,
    words: {
      did: (square) => `took square ${square}`,
      anyOf: (squares) => `Square ${listed(squares, "or")}`,
      key: `If you play there: +1 ${first} wins, 0 tie, −1 ${second} wins.`,
      marked: "The losing move has a dashed frame. ",
    },
    show({ moves, ratings, losing }) {
      const now = positionAfter(game, moves), picture = game.picture(now);
      const open = game.moves(now).map(Number);
      board.show(
        SIZE,
        positionArt(picture, SIZE, moves.map(Number).at(-1)),
        ...open.flatMap((move) => badgeAt(ratings.get(move), squareCentre(picture, move, SIZE))),
        ...losing ? [squareFrameArt(picture, Number(losing), SIZE)] : [],
      );
      board.label(
        picture,
        open,
        (move) => move === losing ? ", the losing move" : ratingLabel(game, ratings.get(move)),
      );
    },
  };
}
