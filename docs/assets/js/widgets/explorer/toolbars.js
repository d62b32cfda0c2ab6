// The settings over the tree, and the buttons under it.

/** @import { Actions } from "./actions.js" */
/** @import { State } from "./state.js" */
import { upTo } from "../../lib/collections.js";
import { button, checkbox, controls, enable, menu } from "../../ui/controls.js";
import { pliesText } from "../../ui/explorer-link.js";
import { RATINGS, readPlies } from "./settings.js";
import { offersMore } from "./state.js";

const PLIES_OFFERED = [...upTo(6), Infinity];

/** @param {Actions} actions */
export function settingsBar({ set }) {
  const pliesMenu = menu("Plies", (text) => set({ plies: readPlies(text) }));
  const ratingsMenu = menu(
    "Ratings",
    (/** @type {State["ratings"] | "clicked"} */ ratings) => {
      if (ratings !== "clicked") set({ ratings });
    },
  );
  const symmetryBox = checkbox("Prune by symmetry", (symmetry) => set({ symmetry }));
  const element = controls(pliesMenu.element, ratingsMenu.element, symmetryBox.element);
  return {
    element,
    /** @param {State} state */
    show({ plies, ratings, symmetry, flip }) {
      const offered = [...new Set([...PLIES_OFFERED, plies])].sort((one, other) => one - other);
      pliesMenu.show(pliesText(plies), offered.map((each) => [pliesText(each)]));
      if (flip.length) ratingsMenu.show("clicked", [...RATINGS, ["clicked", "as clicked"]]);
      else ratingsMenu.show(ratings, RATINGS);
      symmetryBox.show(symmetry);
    },
  };
}

/** @param {Actions} actions @param {() => void} onPresent @param {() => void} onMore */
export function actionBar({ goUp, goTo, goToPaper }, onPresent, onMore) {
  const upButton = button("Go up", goUp), downButton = button("Go to node", goTo);
  const presentButton = button("Present", onPresent), moreButton = button("More", onMore);
  const printButtons = [
    button("Print a sheet", () => goToPaper("sheet")),
    button("Print its key", () => goToPaper("key")),
  ];
  const element = controls(upButton, downButton, presentButton, moreButton, ...printButtons);
  return {
    element,
    /** @param {State} state */
    show(state) {
      const { tree, plies, moves, picked } = state;
      upButton.hidden = downButton.hidden = plies === 1;
      enable(upButton, moves.length > 0);
      enable(downButton, Boolean(picked) && picked !== tree?.root);
      for (const each of [presentButton, ...printButtons]) enable(each, Boolean(tree));
      moreButton.hidden = !state.embed;
      moreButton.ariaExpanded = String(state.moreOpen);
      for (const each of printButtons) each.hidden = !offersMore(state);
    },
  };
}
