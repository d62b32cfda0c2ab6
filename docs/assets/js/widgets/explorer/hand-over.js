// Links to the studio, for what the explorer cannot read or cannot show.

/** @import { Address } from "./address.js" */
/** @import { Ratings } from "./ratings.js" */
/** @import { Draft } from "./state.js" */
import { studioLink } from "../../lib/studio-link.js";
import { pliesText } from "../../ui/explorer-link.js";
import { safeRatings } from "./ratings.js";

/** A link that gives the studio these fields, unread, with the explorer's settings.
 * @param {Address & Ratings} state @param {Draft} draft
 * @param {boolean} isSmall whether the game is known to be small enough to rate */
export function linkToStudio(state, { name, oBegan, position, moves }, isSmall = false) {
  // With no game named, the studio tells a tree from a board. Boards of numbers stop at 2.
  const mayBeATree = name === "tictactoe" && /[3-9]/.test(position);
  return studioLink({
    game: mayBeATree ? "" : name,
    position,
    moves,
    first: oBegan ? "o" : "",
    plies: state.plies === 1 ? "" : pliesText(state.plies), // the studio has a default of its own
    symmetry: state.symmetry ? "true" : "",
    ratings: isSmall ? safeRatings(state) : "", // without, the studio rates nothing
  });
}
