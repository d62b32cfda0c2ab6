// What the explorer says when it cannot show what was asked for.

/** @import { Go } from "./actions.js" */
/** @import { Address } from "./address.js" */
/** @import { State } from "./state.js" */
import { MOST_NODES } from "constants";
import { viewTree } from "../../analysis/view-tree.js";
import { hasSquares } from "../../games/reading/move-text.js";
import { fill, html } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { button, controls } from "../../ui/controls.js";
import { explorerLink } from "../../ui/explorer-link.js";
import { drawCommand } from "./command.js";
import { whenChanged } from "./state.js";

/** @param {State} state @param {Go} go */
export function problemMessage({ game, embed, problem, notes }, go) {
  if (!problem) return notes.map((note) => html("p", {}, note));
  const { words, command, inAddress } = problem;
  const heading = inAddress && !command && "This address does not name a position. ";
  const name = hasSquares(game) ? "Start from the empty board" : "Start a new game";
  const offer = html("a", { href: explorerLink(game, { embed }) }, name);
  offer.addEventListener("click", (event) => {
    event.preventDefault(); // following it would add to a host page's history
    go({});
  });
  return [
    html("p", {}, heading && html("strong", {}, heading), words),
    commandOffer(command),
    inAddress && html("p", {}, offer),
  ];
}

/** @param {string} command */
function commandOffer(command) {
  if (!command) return null;
  const install = html(
    "a",
    { href: "commands.html#install", target: "_blank" },
    "gametree installed",
  );
  return html("p", {}, "With ", install, ", this draws it: ", html("code", {}, command));
}

/** What stands in place of a tree that has too many nodes. @param {Go} go */
export function tooBigNotice(go) {
  const element = html("div", { class: "too-big", role: "alert" });
  const show = whenChanged(
    ["game", "position", "moves", "plies", "symmetry", "ratings"],
    (state) => {
      element.hidden = Boolean(state.tree);
      fill(element, ...(state.tree ? [] : tooManyNodes(state, go)));
    },
  );
  return { element, show };
}

/** @param {State} state @param {Go} go */
function tooManyNodes(state, go) {
  const { game } = state;
  /** @param {string} words @param {Partial<Address>} change */
  function offer(words, change) {
    const tree = viewTree(game, { ...state, ...change });
    return tree && button(`${words} (${counted(tree.nodes.length, "node")})`, () => go(change));
  }

  let plies = 1;
  while (viewTree(game, { ...state, plies: plies + 1 })) plies++;
  return [
    html(
      "p",
      {},
      `That tree has more than ${MOST_NODES} nodes, which is the most that the explorer draws.`,
    ),
    controls(
      !state.symmetry && offer("Prune the copies", { symmetry: true }),
      offer(`Show ${counted(plies, "ply", "plies")}`, { plies }),
    ),
    commandOffer(drawCommand(state)),
  ];
}
