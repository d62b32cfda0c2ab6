// The `gametree draw` command for what the explorer shows.

/** @import { State } from "./state.js" */
import { positionAfter } from "../../games/game.js";
import { safeRatings } from "./ratings.js";

/** Empty if there is no tree. @param {State} state */
export function drawCommand(state) {
  const { game, position, moves, symmetry } = state, ratings = safeRatings(state);
  const { tree } = state;
  if (!tree) return "";
  return command(game.name, positionAfter(game, moves, position), [
    game.first === 2 && "--first o",
    `--plies ${tree.plies.length - 1}`,
    symmetry && "--symmetry",
    ratings !== "none" && `--ratings ${ratings}`,
  ]);
}

/** @param {string} game @param {string} position @param {(string | false)[]} options */
function command(game, position, options) {
  // PowerShell splits at commas.
  const named = game !== "tictactoe" && `--game ${game.includes(",") ? `"${game}"` : game}`;
  const words = ["gametree draw", position && `"${position}"`, named, ...options, "-o tree.svg"];
  return words.filter(Boolean).join(" ");
}
