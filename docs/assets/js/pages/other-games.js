/** @import { MakeBoard } from "../ui/boards/board.js" */
import { readGame } from "../games/small-games.js";
import { start } from "../main.js";
import { heapBoard } from "../ui/boards/heap.js";
import { pawnBoard } from "../ui/boards/pawns.js";
import { pileBoard } from "../ui/boards/piles.js";
import { squareBoard } from "../ui/boards/squares.js";
import { choicePictures } from "../ui/choice-pictures.js";
import { playAgainst } from "../widgets/play.js";

/** @param {MakeBoard} makeBoard @param {string[]} names a game, and any misère form of it */
function playable(makeBoard, ...names) {
  const [usual, misere] = names.map((name) => readGame(name));
  /** @param {HTMLElement} host */
  return (host) =>
    playAgainst(host, usual, "perfect player", { makeBoard, misere, illustrate: choicePictures });
}

start({
  "play-sticks": playable(heapBoard, "sticks:3", "sticks-misere:3"),
  "play-nim": playable(pileBoard, "nim", "nim-misere"),
  "play-hexapawn": playable(pawnBoard, "hexapawn"),
  "play-misere": playable(squareBoard, "misere"),
});
