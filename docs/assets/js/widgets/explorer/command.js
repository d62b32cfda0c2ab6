// The `gametree draw` command for what the explorer shows.

/** @import { State } from "./state.js" */
import { positionAfter } from "../../games/game.js";
import { safeRatings } from "./ratings.js";

/** The command, or nothing if there is no tree. @param {State} state */
export function drawCommand(state) {
  const { game, position, moves, symmetry, tree } = state, ratings = safeRatings(state);
  if (!tree) return "";
  const words = ["gametree draw", `"${positionAfter(game, moves, position)}"`];
  if (game.name !== "tictactoe") words.push(`--game ${game.name}`);
  if (game.first === 2) words.push("--first o");
  words.push(`--plies ${tree.plies.length - 1}`);
  if (symmetry) words.push("--symmetry");
  if (ratings !== "none") words.push(`--ratings ${ratings}`);
  return `${words.join(" ")} -o tree.svg`;
}
