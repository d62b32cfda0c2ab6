// The `gametree draw` command for what the explorer shows, or cannot show.

/** @import { PastLimit } from "../../games/small-games.js" */
/** @import { Draft, State } from "./state.js" */
import { MOST_DRAWN } from "constants";
import { viewTree } from "../../analysis/view-tree.js";
import { positionAfter } from "../../games/game.js";
import { safeRatings } from "./ratings.js";

// Only double quotes work in sh, PowerShell and cmd alike, and they do not shield these characters
// in all three. To gametree itself, @ names a file, and a lone dash its standard input.
const UNQUOTABLE = /["“”„$`\\!%\p{C}]|^@|^-$/u;

/** Empty if the tree is too big for the command too. @param {State} state */
export function drawCommand(state) {
  const { game, position, moves, symmetry } = state, ratings = safeRatings(state);
  const tree = state.tree ?? viewTree(game, state, MOST_DRAWN);
  if (!tree) return "";
  return command(game.name, positionAfter(game, moves, position), [
    game.first === 2 && "--first o",
    `--plies ${tree.plies.length - 1}`,
    symmetry && "--symmetry",
    ratings !== "none" && `--ratings ${ratings}`,
  ]);
}

/** Empty if a part of it cannot be quoted. @param {PastLimit} limit @param {Draft} draft */
export function commandPastLimit({ game, position }, draft) {
  const [root, moves] = [position || draft.position, draft.moves].map((text) => text.trim());
  if (UNQUOTABLE.test(root) || UNQUOTABLE.test(moves) || game === "numbers" && !root) return "";
  return command(game, root, [
    draft.oBegan && /^(mnk|connect)/.test(game) && "--first o",
    moves && `--moves "${moves}"`,
    "--plies 1",
  ]);
}

/** @param {string} game @param {string} position @param {(string | false)[]} options */
function command(game, position, options) {
  // PowerShell splits at commas.
  const named = game !== "tictactoe" && `--game ${game.includes(",") ? `"${game}"` : game}`;
  const words = ["gametree draw", position && `"${position}"`, named, ...options, "-o tree.svg"];
  return words.filter(Boolean).join(" ");
}
