// Habits of typing that every game's reader shares.

import { InputProblem } from "../../lib/input-problem.js";
import { quoted } from "../../lib/words.js";

// Where the command line names an option, a message names these.
export const MOVES_FIELD = "the field “Moves”";
export const GAME_MENU_NAME = "the menu “Game”";
export const NUMBER_TREES = "the page on alpha-beta";

const FULL_WIDTH_SHIFT = 0xfee0;

/** Undoes what editors add: byte-order marks, other line endings, curly quotes and the like.
 * @param {string} text */
export function tidy(text) {
  return text.replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b\u200e\u200f]|\ufe0e|\ufe0f|\u20e3/g, "").replaceAll("\x1a", "")
    .replace(/[\xa0\u2009\u202f\u3000]/g, " ")
    .replace(/[“”„]/g, '"').replace(/[‘’]/g, "'")
    .replace(
      /[\uff01-\uff5e]/g,
      (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
    )
    .replaceAll("…", "...").replaceAll("−", "-");
}

/** Takes ":1" or ":2" off the end of a position; without it, Player 1 is to move.
 * @param {string} typed @returns {[body: string, player: number]} */
export function splitTurn(typed) {
  const text = tidy(typed), colon = text.lastIndexOf(":"), player = text.slice(colon + 1).trim();
  if (colon < 0 || player.includes("\n")) return [text, 1]; // then the colon is in a title
  if (player !== "1" && player !== "2") {
    throw new InputProblem(`${quoted(player)} is not a player. End with :1 or :2.`);
  }
  return [text.slice(0, colon), Number(player)];
}

/** @param {string} text @returns {string[]} */
export function spacedWords(text) {
  return text.match(/\S+/g) ?? [];
}
