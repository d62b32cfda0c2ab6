// Links that only a script can make.

/** @import { BoardGame } from "../games/game.js" */
import { positionAfter } from "../games/game.js";
import { html } from "../lib/dom.js";
import { explorerLink, readExplorerQuery } from "./explorer-address.js";
import { localWarning } from "./sharing.js";

/**
 * A link inside an image is lost on screen readers, so a figure's real link is in its caption.
 * @param {BoardGame} game
 */
export function linkFiguresToExplorer(game) {
  for (const figure of document.querySelectorAll("[data-explore]")) {
    figure.addEventListener("click", ({ target }) => {
      const node = target instanceof Element ? target.closest(".node") : null;
      const position = node?.getAttribute("data-position");
      if (!node || !position) return;
      // Keep the figure's own order of moves: a tree names its root, and a single game its moves.
      const address = readExplorerQuery(game, figure.getAttribute("data-explore") ?? "");
      const root = positionAfter(game, address.moves);
      const below = game.parseMoves(node.getAttribute("data-moves") ?? "", root);
      const moves = [...address.moves, ...below].slice(0, game.ply(position));
      location.href = explorerLink(game, { ...address, moves });
    });
  }
}

/** A build that was not told its address learns it here. */
export function completeAddresses() {
  for (const address of document.querySelectorAll("[data-address]")) {
    const full = new URL(address.textContent ?? "", location.href), warning = localWarning(full);
    address.textContent = full.href;
    if (warning) address.closest("pre")?.before(html("p", { class: "caution" }, warning));
  }
}
