// The choice that lost a game, as three small pictures.

/** @import { Illustrate } from "./game-review.js" */
import { BADGE, badgeArt, canvas, labelled } from "../drawing/art.js";
import { nodePicture, sharedFrame } from "../drawing/pictures.js";
import { ratingWords } from "../games/game.js";
import { html } from "../lib/dom.js";

const SIZE = 76, GAP = 4;

/** @type {Illustrate} */
export function choicePictures(game, position, made, better) {
  const frame = sharedFrame([game.picture(position)], SIZE);
  /** @param {string} caption @param {string} shown */
  function captioned(caption, shown) {
    const { rating } = game.facts(shown);
    const art = canvas(
      frame.width,
      frame.height + GAP + BADGE.height,
      nodePicture(game, shown, frame, position),
      badgeArt(rating, (frame.width - BADGE.width) / 2, frame.height + GAP),
    );
    const label = `${game.describe(shown)}: ${ratingWords(game, rating)}`;
    return html("div", { "data-position": shown }, html("div", {}, caption), labelled(art, label));
  }
  return html(
    "div",
    { class: "choice" },
    captioned("Before", position),
    captioned("Your move", game.play(position, made)),
    captioned("Better", game.play(position, better)),
  );
}
