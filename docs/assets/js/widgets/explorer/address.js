// The explorer's address: reading it, and the one to give away.

/** @import { SmallGame } from "../../games/game.js" */
/** @import { View } from "../../ui/explorer-link.js" */
import { hasSquares, positionAfter } from "../../games/game.js";
import { movesTo, readMoves, readPosition } from "../../games/reading.js";
import { GAME_MENU, readGame, USUAL_MOST } from "../../games/small-games.js";
import { InputProblem } from "../../lib/input-problem.js";
import { queryDoubts } from "../../lib/query.js";
import { explorerLink, usualView } from "../../ui/explorer-link.js";
import { readSetting, valueIn } from "./settings.js";

/** @typedef {View & {game: SmallGame}} Address */
/** @typedef {Pick<Address, "game" | "position" | "moves"> & {notes: string[]}} Reading */

const NAMES = "game first position moves board plies symmetry ratings flip embed present print";

/** The query, with names in small letters: the menus write them with a capital.
 * @param {string} text */
export function queryOf(text) {
  const pairs = [...new URLSearchParams(text)];
  return new URLSearchParams(pairs.map(([name, value]) => [name.toLowerCase(), value]));
}

/** @param {URLSearchParams} query @returns {Address & {notes: string[]}} */
export function readAddress(query) {
  const game = readGame(gameName(query), query.get("first") ?? "x");
  const place = query.has("board")
    ? readBoard(game, query)
    : readPlace(game, positionIn(game, query.get("position")), query.get("moves") ?? "");
  const view = { ...usualView(game), ...place };
  for (const name of query.keys()) Object.assign(view, readSetting(query, name));
  const both = view.present && view.print;
  return {
    ...view,
    present: view.present && !view.print,
    notes: [
      ...queryDoubts(query, NAMES.split(" ")),
      ...(both ? ["The address asks to present and to print. This is to print."] : []),
      ...place.notes,
    ],
  };
}

/** The game and the settings that can still be read from a bad address. It leaves out the position.
 * @param {URLSearchParams} query @returns {Address} */
export function salvage(query) {
  const game = unlessRefused(() => readGame(gameName(query), query.get("first") ?? "x")) ??
    unlessRefused(() => readGame(gameName(query))) ?? readGame("tictactoe");
  const settings = ["plies", "symmetry", "ratings", "embed"]
    .map((name) => unlessRefused(() => readSetting(query, name)));
  return Object.assign({ game }, usualView(game), ...settings);
}

/** @template T @param {() => T} read */
function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
  }
}

/** The address of the tree on a page of its own.
 * @param {Address} address @param {Partial<View>} change */
export function plainLink(address, change = {}) {
  const view = { ...address, embed: false, present: false, print: null, ...change };
  return new URL(explorerLink(address.game, view), location.href).href;
}

/** As `--game` takes it, also if the address has the menu's title. @param {URLSearchParams} query */
export function gameName(query) {
  const name = query.get("game") || "tictactoe", [title, ...numbers] = name.split(":");
  const family = valueIn(GAME_MENU, title);
  if (!family) return name;
  if (family.startsWith("sticks") && !numbers.length) return `${family}:${USUAL_MOST}`;
  return [family, ...numbers].join(":");
}

/**
 * A position, by default the start, and the moves from it.
 * @param {SmallGame} game @param {string} positionText @param {string} movesText
 * @returns {Reading}
 */
export function readPlace(game, positionText, movesText) {
  const position = positionText.trim() ? readPosition(game, positionText) : game.start();
  return { game, position, ...readMoves(game, position, movesText) };
}

/** A board is shown at the end of a game that leads to it.
 * @param {SmallGame} game @param {URLSearchParams} query @returns {Reading} */
function readBoard(game, query) {
  if (query.has("position") || !hasSquares(game)) {
    throw new InputProblem("board is for tic-tac-toe, in place of position. Give position alone.");
  }
  const board = readPosition(game, positionIn(game, query.get("board")));
  if (!query.has("moves")) {
    return { game, position: game.start(), moves: movesTo(game, board), notes: [] };
  }
  const place = readPlace(game, "", query.get("moves") ?? "");
  if (board !== positionAfter(game, place.moves)) {
    throw new InputProblem("Its moves do not lead to its board. Give one or the other.");
  }
  return place;
}

/** The position that an address gives, unless it is a board that has lost its end.
 * @param {SmallGame} game @param {string | null} given */
function positionIn(game, given) {
  const text = given ?? "";
  if (/^[XO.]{1,8}$/i.test(text) && !/^(nim|sticks)/.test(game.name)) {
    throw new InputProblem(
      `That board has ${text.length} of its 9 squares. ` +
        "Mail programs sometimes drop the dots at the end of a link.",
    );
  }
  return text;
}
