// The explorer: any position of a small game and the tree below it, to walk, rate, show or print.
// This file joins its parts. Each of them has an element, and shows the one state.

/** @import { ViewNode } from "../../analysis/view-tree.js" */
/** @import { State } from "./state.js" */
import { fill, html, refill } from "../../lib/dom.js";
import { uncoverTop } from "../../lib/in-view.js";
import { problemBox, statusLine } from "../../ui/controls.js";
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import { Store } from "../../ui/store.js";
import { TreeView } from "../../ui/tree-view.js";
import { addressActions } from "./actions.js";
import { printDesk } from "./desk.js";
import { problemMessage, tooBigNotice } from "./messages.js";
import { positionForm } from "./position-form.js";
import { presenter, presentingHint } from "./present.js";
import { isGuest } from "./sandbox.js";
import { treeScreen } from "./screen.js";
import { announcement, isWalking, legendOf, modeOf, stateAt, summary } from "./state.js";
import { takeAway } from "./take-away.js";
import { actionBar, settingsBar } from "./toolbars.js";

/** @param {HTMLElement} host */
export function explorer(host) {
  const current = () => store.state;
  const actions = addressActions(current, (change) => store.update(change), arrive);
  const view = new TreeView({
    click(node, onRating) {
      if (isWalking(current()) && !onRating) actions.goTo(node);
      else if (current().present) flip(node);
      else actions.flip(node);
    },
    space: flip,
    enter: actions.goTo,
    arrive(picked) {
      store.update({ picked });
      view.showPicked();
    },
    resize: () => store.render(),
  });
  const typing = positionForm(
    () => current().draft,
    (draft) => store.update({ draft }),
    actions.submit,
  );
  const projector = presenter(current, actions.set, flip, () => view.focus());
  const problem = problemBox(), status = statusLine(), tooBig = tooBigNotice(actions.go);
  const toggleMore = () => store.update({ moreOpen: !current().moreOpen });
  const settings = settingsBar(actions), buttons = actionBar(actions, projector.start, toggleMore);
  const taking = takeAway(current, showTyped), desk = printDesk(actions.go);
  const legend = html("p", { class: "hint legend" });
  const showTree = treeScreen(view, actions.play, () => store.render());
  const body = html(
    "div",
    { class: "explorer-body" },
    settings.element,
    tooBig.element,
    view.element,
    view.hint,
    legend,
    html("div", { class: "foot" }, status, projector.element, buttons.element, taking.element),
  );
  fill(host, typing.element, problem, body, desk.element);
  for (const part of [typing, settings, buttons, taking]) part.element.classList.add("off-stage");
  ignoreSecondTaps(view.element);

  const store = new Store(stateAt(location.search), render);
  addEventListener("beforeprint", () => store.update({ printing: true }));
  addEventListener("afterprint", () => store.update({ printing: false }));
  // The theme turns pages on n, p and the like, and listens on the window.
  document.addEventListener("keydown", (event) => {
    if (isGuest() || modeOf(current()) !== "page") event.stopPropagation();
  });

  /** @param {ViewNode} node */
  function flip(node) {
    actions.flip(node);
    view.showPicked();
  }

  /** Whether it could be read. If not, the reason comes into view. */
  function showTyped() {
    if (actions.showTyped()) return true;
    uncoverTop(problem.getBoundingClientRect());
    return false;
  }

  /** Shows a new address, and takes the reader's eye and focus there.
   * @param {Partial<State>} change @param {boolean} walked whether to another node of the game */
  function arrive(change, walked) {
    const before = current(), focused = document.activeElement;
    store.update(change);
    const { present, print } = current(), modeChanged = modeOf(current()) !== modeOf(before);
    // Measuring lays out the page, so it waits until that happens anyway.
    requestAnimationFrame(() => {
      if (modeChanged && !present && !print) uncoverTop(body.getBoundingClientRect());
      else if (walked) uncoverTop(view.pickedBox);
    });
    if (modeChanged || !focused?.isConnected || before.problem?.inAddress) {
      (print ? desk : view).focus();
    }
  }

  /** @param {State} state */
  function render(state) {
    const { tree, embed, present, print } = state, lost = Boolean(state.problem?.inAddress);
    const page = document.documentElement;
    page.toggleAttribute("data-embedded", embed);
    page.toggleAttribute("data-presenting", present);
    page.toggleAttribute("data-on-paper", Boolean(print));
    typing.element.hidden = !lost && Boolean(embed || print);
    body.hidden = lost || Boolean(print && tree);
    view.element.hidden = !tree;
    legend.hidden = !tree || !legendOf(state.game);
    refill(legend, legendOf(state.game));
    refill(problem, ...problemMessage(state, actions.go));
    refill(status, html("p", { class: "hint" }, statusWords(state)));
    typing.show(state.draft);
    for (const part of [settings, tooBig, projector, buttons, taking, desk]) part.show(state);
    showTree(state, body.hidden ? null : tree); // last, as it measures the room that is left
  }
}

/** @param {State} state */
function statusWords(state) {
  if (state.announced) return announcement(state, state.announced);
  return state.present && state.tree ? presentingHint(state) : summary(state);
}
