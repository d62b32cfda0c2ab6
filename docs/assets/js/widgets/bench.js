// The symmetry bench: any marks, and their images.

/** @import { BoardGame } from "../games/game.js" */
import { boardArt, captionedBoard } from "../drawing/boards.js";
import { positionAfter } from "../games/game.js";
import { upTo } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { counted, letter, listed } from "../lib/words.js";
import { button, controls, statusLine } from "../ui/controls.js";
import { KeptStore } from "../ui/kept-store.js";
import { PlayBoard } from "../ui/play-board.js";

/** @typedef {{position: string}} State whether or not a game reaches it */

const SIZE = 168;
const TOOLS = { "Turn": "quarter turn right", "Mirror": "left-right mirror" };
/** @type {Record<string, string>} */
const NEXT_MARK = { "": "X", "X": "O", "O": "" };

/** @param {HTMLElement} host @param {BoardGame} game */
export function bench(host, game) {
  const board = new PlayBoard(game.picture(game.start()), changeMark);
  const gallery = html("div", { class: "boards" }), status = statusLine();
  const tools = Object.entries(TOOLS).flatMap(([text, name]) =>
    game.symmetries.filter((symmetry) => symmetry.name === name).map(({ image }) =>
      button(text, () => store.update({ position: image(store.state.position) }))
    )
  );
  const clear = button("Clear", () => store.update({ position: game.start() }));
  const hint = html("p", { class: "hint" }, "Pick a square to change it: X, then O, then empty.");
  const beside = html("div", { class: "beside" }, board.element, gallery);
  fill(host, beside, controls(...tools, clear), status, hint);
  const store = new KeptStore("bench", { position: positionAfter(game, [1, 2]) }, render);

  /** @param {number} square */
  function changeMark(square) {
    const { position } = store.state, mark = game.picture(position).rows.flat()[square - 1];
    store.update({ position: game.withMark(position, square, NEXT_MARK[mark]) });
  }

  /** @param {State} state */
  function render({ position }) {
    const picture = game.picture(position);
    board.show(SIZE, boardArt(picture, SIZE));
    board.label(picture, upTo(picture.rows.flat().length));
    const images = game.symmetries.map((symmetry) => symmetry.image(position));
    const different = [...new Set(images)];
    const cards = images.map((image, index) => {
      const group = html("strong", {}, letter(different.indexOf(image)));
      const card = captionedBoard(game, image, 56, group, game.symmetries[index].name);
      card.firstElementChild?.classList.toggle("same", image === position);
      return card;
    });
    fill(gallery, ...cards);
    const total = html("strong", {}, `${counted(different.length, "different board")}.`);
    const words = ` Images with the same letter coincide. ${symmetryWords(game, position)}`;
    refill(status, total, words);
  }
}

/** @param {BoardGame} game @param {string} position */
function symmetryWords(game, position) {
  const symmetries = game.symmetries.slice(1);
  const kept = symmetries.filter((symmetry) => symmetry.image(position) === position);
  if (kept.length === symmetries.length) return "No turn or mirror changes yours.";
  if (!kept.length) return "Every turn and every mirror changes yours.";
  return `Yours is unchanged by the ${listed(kept.map((symmetry) => symmetry.name))}.`;
}
