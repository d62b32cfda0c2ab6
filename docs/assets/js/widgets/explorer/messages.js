// What the explorer says when it cannot show what was asked for.

/** @import { Go } from "./actions.js" */
/** @import { Address } from "./address.js" */
/** @import { State } from "./state.js" */
import { MOST_NODES } from "constants";
import { viewTree } from "../../analysis/view-tree.js";
import { hasSquares } from "../../games/game.js";
import { fill, html } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { button, controls } from "../../ui/controls.js";
import { explorerLink } from "../../ui/explorer-link.js";
import { studioOffer } from "../../ui/studio-offer.js";
import { deepestInStudio } from "./hand-over.js";
import { fitOnPaper } from "./paper.js";
import { draftOf, whenChanged } from "./state.js";

const TOO_BIG =
  `That tree has more than ${MOST_NODES} nodes, which is the most that the explorer draws.`;

/** @param {State} state @param {Go} go */
export function problemMessage(state, go) {
  const { game, problem, notes } = state;
  if (!problem) return notes.map((note) => html("p", {}, note));
  const { words, studio, inAddress } = problem;
  const name = hasSquares(game) ? "Start from the empty board" : "Start a new game";
  const offer = html("a", { href: explorerLink(game, state) }, name);
  offer.addEventListener("click", (event) => {
    event.preventDefault(); // following it would add to a host page's history
    go({});
  });
  if (!inAddress) return [html("p", {}, words), studioOffer(studio)];
  return [
    html("p", {}, html("strong", {}, "This address cannot be shown here. "), words),
    studioOffer(studio),
    html("p", {}, "Check the fields above and press Show. Or: ", offer),
  ];
}

/** What stands in place of a tree that has too many nodes. @param {Go} go */
export function tooBigNotice(go) {
  const element = html("div", { class: "too-big", role: "alert" });
  const show = whenChanged(
    ["game", "position", "moves", "plies", "symmetry", "ratings", "print"],
    (state) => {
      element.hidden = Boolean(state.tree);
      if (state.tree) return fill(element);
      fill(element, html("p", {}, TOO_BIG), smallerTrees(state, go), offerOfMore(state));
    },
  );
  return { element, show };
}

/** The way to the studio, unless it would draw no more than the explorer. @param {State} state */
function offerOfMore(state) {
  const { plies, link } = deepestInStudio(state, draftOf(state));
  if (plies === state.plies) return studioOffer(link);
  if (viewTree(state.game, { ...state, plies })) return null;
  return studioOffer(link, `draws its first ${plies} plies`);
}

/** Buttons for less of the tree. Each has been tried: it can be drawn, or printed if that is the aim.
 * @param {State} state @param {Go} go */
export function smallerTrees(state, go) {
  const { game, print } = state;
  /** @param {string} words @param {Partial<Address>} change */
  function offer(words, change) {
    const tree = viewTree(game, { ...state, ...change });
    if (!tree || print && !fitOnPaper(tree)) return null;
    return button(`${words} (${counted(tree.nodes.length, "node")})`, () => go(change));
  }

  let deepest = null;
  for (let plies = 1; plies < (state.tree?.plies.length ?? Infinity); plies++) {
    const fewer = offer(`Show ${counted(plies, "ply", "plies")}`, { plies });
    if (!fewer) break;
    deepest = fewer;
  }
  return controls(!state.symmetry && offer("Prune the copies", { symmetry: true }), deepest);
}
