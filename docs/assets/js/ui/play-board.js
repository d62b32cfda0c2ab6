/** @import { Picture } from "../games/game.js" */
import { canvas } from "../drawing/art.js";
import { BOARD_MARGIN } from "../drawing/boards.js";
import { html } from "../lib/dom.js";
import { button, enable, group } from "./controls.js";

/** A real button over each square of a board. They outlive redraws, and so does the focus. */
export class PlayBoard {
  /** @param {Picture} picture gives the shape @param {(square: number) => void} onPick */
  constructor({ rows }, onPick) {
    this.buttons = rows.flat().map((_, index) => button("", () => onPick(index + 1)));
    this.squares = group("squares", "Board", ...this.buttons);
    const tracks = `repeat(${rows.length}, 1fr)`;
    this.squares.style.inset = `${BOARD_MARGIN * 100}%`;
    this.squares.style.gridTemplate = `${tracks} / ${tracks}`;
    this.element = html("div", { class: "play-board" }, canvas(0, 0), this.squares);
  }

  /**
   * @param {Picture} picture
   * @param {number[]} open the squares that can be picked
   * @param {(square: number) => string} more words to add to a square's name
   */
  label({ rows }, open, more = () => "") {
    for (const [index, mark] of rows.flat().entries()) {
      const square = index + 1, name = `Square ${square}, ${mark || "free"}${more(square)}`;
      this.buttons[index].setAttribute("aria-label", name);
      enable(this.buttons[index], open.includes(square));
    }
  }

  /** @param {number} size @param {Element[]} art */
  show(size, ...art) {
    this.element.firstChild?.replaceWith(canvas(size, size, ...art));
  }
}
