// The page to print, under its controls.

/** @import { Go } from "./actions.js" */
/** @import { State } from "./state.js" */
import { fill, html } from "../../lib/dom.js";
import { button, controls, enable, menu } from "../../ui/controls.js";
import { plainLink } from "./address.js";
import { paper } from "./paper.js";
import { sandboxNote } from "./sandbox.js";
import { whenChanged } from "./state.js";

const SIDES = [["sheet", "Sheet"], ["key", "Key"]];

/** @param {Go} go */
export function printDesk(go) {
  const printButton = button("Print", () => print(), { class: "primary" });
  const sideMenu = menu("Page", (/** @type {"sheet" | "key"} */ print) => go({ print }));
  const backButton = button("Back to the tree", () => go({ print: null }));
  const page = html("div");
  const element = html(
    "div",
    { class: "desk" },
    controls(printButton, sideMenu.element, backButton),
    page,
  );
  const showPage = whenChanged(["tree", "print"], (state) => {
    const { tree, print } = state;
    fill(
      page,
      print && sandboxNote("allow-modals", "printing", plainLink(state, { print })),
      tree && print && paper(state, tree),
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
