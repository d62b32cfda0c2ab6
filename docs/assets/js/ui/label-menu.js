/** @import { Labels } from "../drawing/layouts/rating-tree.js" */
/** @import { BoardGame } from "../games/game.js" */
import { BADGE, canvas } from "../drawing/art.js";
import { labelArt } from "../drawing/layouts/rating-tree.js";
import { ratingWords } from "../games/game.js";
import { html, refill } from "../lib/dom.js";
import { controls, menu } from "./controls.js";

/** @type {Labels[]} */
const LABELS = ["numbers", "colours", "shapes"];

/**
 * The choice of how ratings are labelled, beside its legend.
 * @param {BoardGame} game
 * @param {(labels: Labels) => void} onChange
 */
export function labelMenu(game, onChange) {
  const choice = menu("Labels", onChange), legend = html("span", { class: "legend" });
  return {
    element: controls(choice.element, legend),
    /** @param {Labels} labels */
    show(labels) {
      choice.show(labels, LABELS.map((each) => [each]));
      const keys = [1, 0, -1].map((rating) => {
        const art = canvas(BADGE.width, BADGE.height, labelArt(rating, labels));
        return html("span", {}, art, ` ${ratingWords(game, rating)}`);
      });
      refill(legend, ...keys);
    },
  };
}
