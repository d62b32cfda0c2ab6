// Links to the studio, for what the explorer cannot read or cannot show.

/** @import { Address } from "./address.js" */
/** @import { Draft, State } from "./state.js" */
import { STUDIO_NODES } from "constants";
import { branchesOf } from "../../analysis/tree.js";
import { positionAfter } from "../../games/game.js";
import { studioLink } from "../../lib/studio-link.js";
import { pliesText } from "../../ui/explorer-link.js";
import { safeRatings } from "./ratings.js";

/** A link that gives the studio these fields, unread. Nobody knows yet how big their tree is, so
 * beyond two plies the studio chooses: the whole tree if it is small.
 * @param {Address} address @param {Draft} draft */
export function linkToStudio({ plies, symmetry }, draft) {
  return studioLink({ ...optionsOf(draft, symmetry), plies: plies === 2 ? "2" : "" });
}

/** A link to as many of the plies as the studio can draw, and how many those are.
 * @param {State} state @param {Draft} draft of the same position */
export function deepestInStudio(state, draft) {
  const plies = pliesThatFit(state);
  const options = { ...optionsOf(draft, state.symmetry), plies: pliesText(plies) };
  return { plies, link: studioLink({ ...options, ratings: safeRatings(state) }) };
}

/** @param {Draft} draft @param {boolean} symmetry */
function optionsOf({ name, oBegan, position, moves }, symmetry) {
  // With no game named, the studio tells a tree from a board. Boards of numbers stop at 2.
  const mayBeATree = name === "tictactoe" && /[3-9]/.test(position);
  return {
    game: mayBeATree ? "" : name,
    position,
    moves,
    first: oBegan ? "o" : "",
    symmetry: symmetry ? "true" : "",
  };
}

/** Counts nodes ply by ply, and looks at a position only once however many nodes show it.
 * @param {Address} address */
function pliesThatFit({ game, position, moves, plies, symmetry }) {
  let row = new Map([[positionAfter(game, moves, position), 1]]), nodes = 1;
  for (let done = 0; done < plies && row.size; done++) {
    const next = new Map();
    for (const [parent, times] of row) {
      for (const [move] of branchesOf(game, parent, symmetry)) {
        const child = game.play(parent, move);
        next.set(child, times + (next.get(child) ?? 0));
        nodes += times;
      }
      if (nodes > STUDIO_NODES) return done;
    }
    row = next;
  }
  return plies;
}
