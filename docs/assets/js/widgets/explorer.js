// The explorer: the path from the root, one position, and its children.

/** @import { BoardGame } from "../games/game.js" */
/** @import { Address } from "../ui/explorer-address.js" */
import { explorerLayout } from "../drawing/layouts/explorer.js";
import { Scene } from "../drawing/scene.js";
import { standaloneSvg } from "../drawing/standalone.js";
import { isOver, moverOf, positionAfter, ratingWords } from "../games/game.js";
import { fill, html, refill } from "../lib/dom.js";
import { uncoverFocus } from "../lib/in-view.js";
import { problemWords } from "../lib/input-problem.js";
import { button, checkbox, controls, problemBox, statusLine } from "../ui/controls.js";
import { ignoreSecondTaps } from "../ui/double-tap.js";
import {
  explorerDoubts,
  explorerLink,
  explorerQuery,
  readExplorerQuery,
} from "../ui/explorer-address.js";
import { PlayBoard } from "../ui/play-board.js";
import { copyLinkControls, download } from "../ui/sharing.js";
import { Store } from "../ui/store.js";

/** @typedef {Address & {problem: string, doubts: string[]}} State both are about the address */

/** @param {HTMLElement} host @param {BoardGame} game */
export function explorer(host, game) {
  const scene = new Scene("The path, the position and its children", () => store.render());
  const board = new PlayBoard(
    game.picture(game.start()),
    (move) => go({ moves: [...store.state.moves, move] }),
  );
  const symmetryBox = checkbox("Prune by symmetry", (symmetry) => go({ symmetry }));
  const ratingsBox = checkbox("Show ratings", (ratings) => go({ ratings }));
  const status = statusLine(), problem = problemBox();
  const sharing = controls(
    button("Save as SVG", save),
    ...copyLinkControls(() => explorerLink(game, { ...store.state, embed: false })),
  );
  const settings = controls(symmetryBox.element, ratingsBox.element);
  const body = html("div", {}, settings, scene.element, status, sharing);
  fill(host, problem, body);
  ignoreSecondTaps(scene.element);
  const store = new Store(stateAt(game, location.search), render);
  addEventListener("popstate", () => store.update(stateAt(game, location.search)));

  /** @param {Partial<Address>} change */
  function go(change) {
    const focused = document.activeElement;
    // The query alone: some hosts serve this page without its .html.
    history.pushState(null, "", explorerQuery(game, { ...store.state, ...change }));
    store.update({ ...change, doubts: [] });
    if (!focused?.isConnected) scene.focus("current");
    if (change.moves) scene.elements.get("current")?.scrollIntoView({ block: "nearest" });
    uncoverFocus();
  }

  function save() {
    const text = standaloneSvg(scene.layout, summary(game, store.state));
    const name = `tree-${game.formatMoves(store.state.moves) || "start"}.svg`;
    download(name, new Blob([text], { type: "image/svg+xml" }));
  }

  /** @param {State} state */
  function render(state) {
    const doubts = state.doubts.map((doubt) => html("p", {}, doubt));
    refill(problem, ...(state.problem ? explanation(game, state) : doubts));
    body.hidden = Boolean(state.problem);
    if (state.problem) return;
    symmetryBox.show(state.symmetry);
    ratingsBox.show(state.ratings);
    const now = positionAfter(game, state.moves);
    board.label(game.picture(now), game.moves(now));
    scene.draw(explorerLayout(game, state, scene.room, board.squares, (moves) => go({ moves })));
    refill(status, html("p", { class: "hint" }, summary(game, state)));
  }
}

/** @param {BoardGame} game @param {string} query @returns {State} */
function stateAt(game, query) {
  try {
    return { ...readExplorerQuery(game, query), problem: "", doubts: explorerDoubts(game, query) };
  } catch (error) {
    const embed = new URLSearchParams(query).get("embed") === "1";
    return { ...readExplorerQuery(game, ""), embed, problem: problemWords(error), doubts: [] };
  }
}

/** @param {BoardGame} game @param {State} state */
function explanation(game, { problem, embed }) {
  const heading = html("strong", {}, "This address does not name a position. ");
  const offer = html("a", { href: explorerLink(game, { embed }) }, "Start from the empty board");
  return [html("p", {}, heading, problem), html("p", {}, offer)];
}

/** @param {BoardGame} game @param {State} state */
function summary(game, { moves, ratings }) {
  const now = positionAfter(game, moves);
  const turn = isOver(game, now) ? "The game is over" : `${moverOf(game, now)} to move`;
  const verdict = ratings ? ` Rating: ${ratingWords(game, game.facts(now).rating)}.` : "";
  return `Ply ${moves.length}: ${game.describe(now)}. ${turn}.${verdict}`;
}
