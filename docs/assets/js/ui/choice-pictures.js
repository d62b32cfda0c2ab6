// The choice that lost a game, as three small pictures.

/** @import { Illustrate } from "./game-review.js" */
import { BADGE, badgeArt, canvas, labelled, shifted } from "../drawing/art.js";
import { pictureArt, sharedFrame } from "../drawing/pictures.js";
import { ratingWords } from "../games/game.js";
import { html } from "../lib/dom.js";

const SIZE = 76, GAP = 4;

/** @type {Illustrate} */
export function choicePictures(game, position, made, better) {
  const before = game.picture(position), frame = sharedFrame([before], SIZE);
  /** @param {string} caption @param {string} shown */
  function captioned(caption, shown) {
    const { rating } = game.facts(shown);
    const art = canvas(
      frame.width,
      frame.height + GAP + BADGE.height,
      pictureArt(game.picture(shown), frame, before),
      shifted(badgeArt(rating), (frame.width - BADGE.width) / 2, frame.height + GAP),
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
