// Links to the studio, for what the explorer cannot read or cannot show.

/** @import { Draft, State } from "./state.js" */
import { positionAfter } from "../../games/game.js";
import { PastLimit } from "../../games/small-games.js";
import { studioLink } from "../../lib/studio-link.js";
import { pliesText } from "../../ui/explorer-link.js";
import { safeRatings } from "./ratings.js";

/** @param {State} state with a tree that is too big */
export function linkForTree(state) {
  const { game, position, moves, plies, symmetry } = state;
  return studioLink({
    game: game.name,
    position: positionAfter(game, moves, position),
    first: game.first === 2 && "o",
    plies: `${pliesText(plies)}`,
    symmetry: symmetry && "true",
    ratings: safeRatings(state),
  });
}

/** Empty if there is nothing to hand over. @param {unknown} error @param {Draft} draft */
export function linkForDraft(error, { name, oBegan, position, moves }) {
  const limit = error instanceof PastLimit ? error : null, game = limit?.game ?? name;
  const pairs = {
    game: game !== "tictactoe" && game, // without one, the studio reads a tree too
    position: limit?.position || position,
    moves,
  };
  if (!limit && !position && !moves && !/^(subtract|chomp)/.test(game)) return "";
  const first = oBegan && /^(tictactoe|misere|mnk|connect)/.test(game) && "o";
  return studioLink({ ...pairs, first, plies: Boolean(limit) && game !== "numbers" && "1" });
}
