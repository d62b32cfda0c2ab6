// The way on to the studio, for a text that a page cannot read or a tree that it cannot show.

import { html } from "../lib/dom.js";

/** A line with the link. It opens a new tab, as the page may be in a frame.
 * @param {string} href @param {string} gain what the studio does */
export function studioOffer(href, gain = "reads more and draws more") {
  const link = html("a", { href, target: "_blank" }, "Open it in the studio");
  return html("p", {}, link, `, which ${gain}.`);
}
