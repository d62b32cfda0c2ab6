// Going through a list of steps, for the rating and the alpha-beta steppers.

/** @import { Child } from "../lib/dom.js" */
import { html, refill } from "../lib/dom.js";
import { button, controls, enable, statusLine } from "./controls.js";

/**
 * A panel for a list of steps: Back, Next and Start again, over the words for the step.
 * @param {(step: number) => void} goTo
 */
export function stepper(goTo) {
  let shown = 0;
  const back = button("Back", () => goTo(shown - 1));
  const next = button("Next", () => goTo(shown + 1), { class: "primary" });
  const restart = button("Start again", () => goTo(0));
  const count = html("span", { class: "hint" }), status = statusLine();
  return {
    element: html("div", { class: "panel steps" }, controls(back, next, restart, count), status),
    count,
    status,
    /** @param {number} step @param {number} last @param {Child[]} words */
    show(step, last, ...words) {
      shown = step;
      enable(back, step > 0);
      enable(restart, step > 0);
      enable(next, step < last);
      refill(count, `Step ${step} of ${last}`);
      refill(status, ...words);
    },
  };
}
