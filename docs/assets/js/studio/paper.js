// The question and its answer, on a page each.

/** @import { Details } from "constants" */
import { html } from "../lib/dom.js";
import { resultRows } from "./stage.js";

/**
 * @typedef {object} Sheets from the engine
 * @property {string} title of the game
 * @property {string} name the word for the line
 * @property {string} key the word for the answer
 * @property {string} instruction
 * @property {string} question an SVG
 * @property {string} answer an SVG
 * @property {number} width
 * @property {number} height
 * @property {Details["results"]} results
 */

const WIDEST_UPRIGHT = 900; // pixels: a wider picture would shrink too much on upright paper

/** @param {Sheets} sheets @param {string} title */
export function printSheets(sheets, title) {
  const isWide = sheets.width > Math.max(WIDEST_UPRIGHT, 1.3 * sheets.height);

  /** @param {string} svg in which the engine has escaped all text
   * @param {"name" | "key"} corner which word stands there @param {HTMLElement} words */
  function page(svg, corner, words) {
    const art = html("div", { class: "art", style: `--own-width: ${sheets.width}px` });
    art.innerHTML = svg;
    const heading = html("strong", {}, title || sheets.title);
    const header = html("header", {}, heading, html("span", { class: corner }, sheets[corner]));
    return html("section", { class: `paper ${isWide ? "sideways" : ""}` }, header, words, art);
  }

  const question = page(sheets.question, "name", html("p", {}, sheets.instruction));
  const answer = page(sheets.answer, "key", html("dl", {}, ...resultRows(sheets.results)));
  const pages = html("div", { class: "sheets" }, question, answer);
  document.querySelector(".sheets")?.remove();
  document.body.append(pages);
  addEventListener("afterprint", () => pages.remove(), { once: true });
  print();
}
