// The explorer's settings: the words of their menus, and reading them from an address.

/** @import { View } from "../../ui/explorer-link.js" */
import { MOST_NODES } from "constants";
import { upTo } from "../../lib/collections.js";
import { InputProblem } from "../../lib/input-problem.js";
import { listed, quoted } from "../../lib/words.js";

// A menu is a list of values, each with the words that show it.
export const RATINGS = [["all", "shown"], ["leaves", "on the leaves"], ["none", "hidden"]];
export const SIDES = [["sheet", "Sheet"], ["key", "Key"]];
const SWITCH = [["0", "0"], ["1", "1"]];

/** @type {Record<string, (text: string, name: string) => unknown>} */
const READERS = {
  plies: readPlies,
  symmetry: readSwitch,
  ratings: (text, name) =>
    text === "0" ? "none" : text === "1" ? "all" : choice(RATINGS, text, name),
  flip: readRuns,
  embed: readSwitch,
  present: readSwitch,
  print: (text, name) => choice(SIDES, text, name),
};

/** Nothing, if the address has no such setting.
 * @param {URLSearchParams} query @param {string} name @returns {Partial<View>} */
export function readSetting(query, name) {
  const text = query.get(name);
  return text !== null && Object.hasOwn(READERS, name) ? { [name]: READERS[name](text, name) } : {};
}

/** @param {string[][]} menu @param {string} text @param {string} name */
function choice(menu, text, name) {
  const value = valueIn(menu, text), words = menu.map(([, shown]) => shown.toLowerCase());
  if (value) return value;
  throw new InputProblem(`${name} is ${quoted(text)}, but it can only be ${listed(words, "or")}.`);
}

/** @param {string} text @param {string} name */
function readSwitch(text, name) {
  return choice(SWITCH, text, name) === "1";
}

/** The value that is meant by itself or by its words, however they are spaced or accented.
 * @param {string[][]} menu @param {string} word */
export function valueIn(menu, word) {
  /** @param {string} text */
  const plain = (text) => text.toLowerCase().replace("è", "e").replace(/\s|\b-\b/g, "");
  return menu.find((entry) => entry.map(plain).includes(plain(word)))?.[0];
}

/** @param {string} text */
export function readPlies(text) {
  if (/^(all|[1-9]\d{3,})$/i.test(text.trim())) return Infinity;
  if (/^0*[1-9]\d{0,2}$/.test(text.trim())) return Number(text);
  throw new InputProblem(`plies is ${quoted(text)}. Give a number from 1, or all.`);
}

/** @param {string} text like 1-4,9 */
function readRuns(text) {
  const numbers = text.split(",").filter(Boolean).flatMap((run) => {
    const [first, last = first] = /^\d+(-\d+)?$/.test(run) ? run.split("-").map(Number) : [0];
    if (first >= 1 && first <= last && last <= 2 * MOST_NODES) return upTo(last).slice(first - 1);
    throw new InputProblem(`flip is ${quoted(text)}. Give the numbers of nodes, like 1-4,9.`);
  });
  return [...new Set(numbers)];
}
