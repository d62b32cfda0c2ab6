// The `gametree draw` command for what the explorer shows, or cannot show.

/** @import { PastLimit } from "../../games/small-games.js" */
/** @import { State } from "./state.js" */
import { MOST_DRAWN } from "constants";
import { viewTree } from "../../analysis/view-tree.js";
import { positionAfter } from "../../games/game.js";

/** Empty if the tree is too big for the command too. @param {State} state */
export function drawCommand(state) {
  const { game, position, moves, symmetry, ratings } = state;
  const tree = state.tree ?? viewTree(game, state, MOST_DRAWN);
  if (!tree) return "";
  return command(game.name, positionAfter(game, moves, position), [
    game.first === 2 && "--first o",
    `--plies ${tree.plies.length - 1}`,
    symmetry && "--symmetry",
    ratings !== "none" && `--ratings ${ratings}`,
  ]);
}

/** With as much of an address as is safe for a shell.
 * @param {PastLimit} limit @param {URLSearchParams} [query] */
export function commandPastLimit({ game, position }, query) {
  /** @param {string} name */
  const given = (name) => query?.get(name)?.match(/^[\w.[][\w.,:[\] -]*$/)?.[0] ?? "";
  const moves = given("moves");
  return command(game, position || given("position"), [moves && `--moves "${moves}"`, "--plies 1"]);
}

/** @param {string} game @param {string} position @param {(string | false)[]} options */
function command(game, position, options) {
  // PowerShell splits at commas.
  const named = game !== "tictactoe" && `--game ${game.includes(",") ? `"${game}"` : game}`;
  const words = ["gametree draw", position && `"${position}"`, named, ...options, "-o tree.svg"];
  return words.filter(Boolean).join(" ");
}
