// The page to print, under its controls.

/** @import { ViewTree } from "../../analysis/view-tree.js" */
/** @import { Go } from "./actions.js" */
/** @import { State } from "./state.js" */
import { fill, html } from "../../lib/dom.js";
import { button, controls, enable, menu } from "../../ui/controls.js";
import { plainLink } from "./address.js";
import { smallerTrees } from "./messages.js";
import { paper } from "./paper.js";
import { sandboxNote } from "./sandbox.js";
import { SIDES } from "./settings.js";
import { whenChanged } from "./state.js";

/** @param {Go} go */
export function printDesk(go) {
  const printButton = button("Print", () => print(), { class: "primary" });
  const sideMenu = menu("Page", (/** @type {"sheet" | "key"} */ print) => go({ print }));
  const backButton = button("Back to the tree", () => go({ print: null }));
  const page = html("div");
  const bar = controls(printButton, sideMenu.element, backButton);
  const element = html("div", { class: "desk" }, bar, page);
  const showPage = whenChanged(["tree", "print"], (state) => {
    const { tree, print } = state;
    fill(
      page,
      print && sandboxNote("allow-modals", "printing", plainLink(state, { print })),
      tree && print && pageOrReason(state, tree, go),
    );
    enable(printButton, Boolean(page.querySelector(".paper")));
  });
  return {
    element,
    focus: () => printButton.focus(),
    /** @param {State} state */
    show(state) {
      element.hidden = !(state.print && state.tree);
      sideMenu.show(state.print ?? "sheet", SIDES);
      showPage(state);
    },
  };
}

/** @param {State} state @param {ViewTree} tree @param {Go} go */
function pageOrReason(state, tree, go) {
  if (!tree.root.children.length) return caution("This game is over, so there is nothing to rate.");
  return paper(state, tree) ?? caution(
    `This tree of ${tree.nodes.length} nodes is too big for a page with room to write.`,
    smallerTrees(state, go),
  );
}

/** @param {string} words @param {Element} [offers] */
function caution(words, offers) {
  return html("div", { class: "caution", role: "alert" }, html("p", {}, words), offers);
}
