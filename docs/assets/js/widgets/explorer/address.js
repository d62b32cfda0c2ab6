// The explorer's address: reading it, and the one to give away.

/** @import { SmallGame } from "../../games/game.js" */
/** @import { View } from "../../ui/explorer-link.js" */
import { positionAfter } from "../../games/game.js";
import { movesTo, readMoves, readPosition } from "../../games/reading.js";
import { hasSquares } from "../../games/reading/move-text.js";
import { readGame } from "../../games/small-games.js";
import { InputProblem } from "../../lib/input-problem.js";
import { queryDoubts } from "../../lib/query.js";
import { listed, quoted } from "../../lib/words.js";
import { explorerLink } from "../../ui/explorer-link.js";

/** @typedef {View & {game: SmallGame}} Address */
/** @typedef {Pick<Address, "game" | "position" | "moves"> & {notes: string[]}} Reading */

const NAMES = "game first position moves board plies symmetry ratings embed present print";
const SWITCH = { 0: false, 1: true };

/** @param {string} text @returns {Address & {notes: string[]}} */
export function readAddress(text) {
  const query = new URLSearchParams(text), game = gameIn(query);
  const place = query.has("board")
    ? readBoard(game, query)
    : readPlace(game, positionIn(query, "position"), query.get("moves") ?? "");
  /** @type {Record<string, View["ratings"]>} */
  const ratings = { 0: "none", 1: "all", leaves: "leaves", none: "none", all: "all" };
  /** @type {Record<string, View["print"]>} */
  const sides = { sheet: "sheet", key: "key" };
  const print = choice(query, "print", sides, null);
  const present = choice(query, "present", SWITCH, false);
  return {
    ...place,
    plies: readPlies(query.get("plies") ?? "1"),
    symmetry: choice(query, "symmetry", SWITCH, false),
    ratings: choice(query, "ratings", ratings, "all"),
    embed: choice(query, "embed", SWITCH, false),
    present: present && !print,
    print,
    notes: [
      ...queryDoubts(query, NAMES.split(" ")),
      ...(present && print ? ["The address asks to present and to print. This is to print."] : []),
      ...place.notes,
    ],
  };
}

/** The address of the tree on a page of its own.
 * @param {Address} address @param {Partial<View>} change */
export function plainLink(address, change = {}) {
  const view = { ...address, embed: false, present: false, print: null, ...change };
  return new URL(explorerLink(address.game, view), location.href).href;
}

/** @param {URLSearchParams} query */
export function gameIn(query) {
  return readGame(query.get("game") || "tictactoe", query.get("first") ?? "x");
}

/**
 * A position, by default the start, and the moves from it.
 * @param {SmallGame} game @param {string} positionText @param {string} movesText
 * @returns {Reading}
 */
export function readPlace(game, positionText, movesText) {
  const { position, notes } = positionText.trim()
    ? readPosition(game, positionText)
    : { position: game.start(), notes: [] };
  const played = readMoves(game, position, movesText);
  return { game, position, moves: played.moves, notes: [...notes, ...played.notes] };
}

/** A board is shown at the end of a game that leads to it.
 * @param {SmallGame} game @param {URLSearchParams} query @returns {Reading} */
function readBoard(game, query) {
  if (query.has("position") || !hasSquares(game)) {
    throw new InputProblem("board is for tic-tac-toe, in place of position. Give position alone.");
  }
  const { position: board, notes } = readPosition(game, positionIn(query, "board"));
  if (!query.has("moves")) {
    return { game, position: game.start(), moves: movesTo(game, board), notes };
  }
  const place = readPlace(game, "", query.get("moves") ?? "");
  if (board !== positionAfter(game, place.moves)) {
    throw new InputProblem("Its moves do not lead to its board. Give one or the other.");
  }
  return { ...place, notes: [...notes, ...place.notes] };
}

/** @param {URLSearchParams} query @param {string} name */
function positionIn(query, name) {
  const text = query.get(name) ?? "";
  if (/^[XO.]{1,8}$/i.test(text) && !/^(nim|sticks)/.test(gameIn(query).name)) {
    throw new InputProblem(
      `That board has ${text.length} of its 9 squares. ` +
        "Mail programs sometimes drop the dots at the end of a link.",
    );
  }
  return text;
}

/** @param {string} text */
export function readPlies(text) {
  if (text === "all") return Infinity;
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InputProblem(`plies is ${quoted(text)}. Give a number from 1, or all.`);
}

/**
 * @template T
 * @param {URLSearchParams} query @param {string} name @param {Record<string, T>} meanings
 * @param {T} usual
 */
function choice(query, name, meanings, usual) {
  const word = query.get(name), words = Object.keys(meanings);
  if (word === null) return usual;
  if (words.includes(word)) return meanings[word];
  throw new InputProblem(`${name} is ${quoted(word)}, but it can only be ${listed(words, "or")}.`);
}
