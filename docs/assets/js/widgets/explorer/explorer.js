// The explorer: any position of a small game and the tree below it, to walk, rate, show or print.

/** @import { ViewNode } from "../../analysis/view-tree.js" */
/** @import { Address } from "./address.js" */
/** @import { Draft, State } from "./state.js" */
import { upTo } from "../../lib/collections.js";
import { fill, html, refill } from "../../lib/dom.js";
import { uncover } from "../../lib/in-view.js";
import {
  button,
  checkbox,
  controls,
  enable,
  menu,
  problemBox,
  statusLine,
} from "../../ui/controls.js";
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import { explorerQuery, pliesText } from "../../ui/explorer-link.js";
import { Store } from "../../ui/store.js";
import { TreeView } from "../../ui/tree-view.js";
import { readPlies } from "./address.js";
import { problemMessage, tooManyNodes } from "./messages.js";
import { paper } from "./paper.js";
import { positionForm, readDraft } from "./position-form.js";
import { presenter, presentingHint } from "./present.js";
import { sandboxNote } from "./sandbox.js";
import { isWalking, treeScreen } from "./screen.js";
import { announcement, flipping, problemOf, showing, stateAt, summary } from "./state.js";
import { plainLink, takeAway } from "./take-away.js";

const RATINGS = [["all", "shown"], ["leaves", "on the leaves"], ["none", "hidden"]];
const PLIES_OFFERED = [...upTo(6), Infinity];

/** @param {HTMLElement} host */
export function explorer(host) {
  const current = () => store.state, isGuest = parent !== self;
  const typing = positionForm(() => current().draft, (draft) => store.update({ draft }), submit);
  const problem = problemBox(), status = statusLine();
  const pliesMenu = menu("Plies", (text) => set({ plies: readPlies(text) }));
  const ratingsMenu = menu(
    "Ratings",
    (/** @type {Address["ratings"]} */ ratings) => set({ ratings }),
  );
  const symmetryBox = checkbox("Prune by symmetry", (symmetry) => set({ symmetry }));
  const settings = controls(pliesMenu.element, ratingsMenu.element, symmetryBox.element);
  const view = new TreeView({
    click: (node, onRating) =>
      isWalking(current()) && !onRating ? goTo(node) : store.update(flipping(current(), node)),
    space: flip,
    enter: goTo,
    arrive: (picked) => change({ picked }),
    resize: () => store.render(),
  });
  const showTree = treeScreen(view, (move) => go({ moves: [...current().moves, move] }));
  const tooBig = html("div", { class: "too-big", role: "alert" });
  const upButton = button("Go up", () => go({ moves: current().moves.slice(0, -1) }));
  const downButton = button("Go to node", () => goTo(current().picked));
  const projector = presenter(current, set, flip, () => view.focus()),
    presentButton = button("Present", projector.start);
  const printButtons = [
    button("Print a sheet", () => goToPaper("sheet")),
    button("Print its key", () => goToPaper("key")),
  ];
  const taking = takeAway(current);
  const moreButton = button("More", () => store.update({ moreOpen: !current().moreOpen }));
  const actions = controls(upButton, downButton, presentButton, moreButton, ...printButtons);
  const foot = html("div", { class: "foot" }, status, projector.element, actions, taking.element);
  const body = html(
    "div",
    { class: "explorer-body" },
    settings,
    tooBig,
    view.element,
    view.hint,
    foot,
  );
  const sideMenu = menu("Page", (/** @type {"sheet" | "key"} */ print) => go({ print }));
  const printButton = button("Print", () => print(), { class: "primary" });
  const paperControls = controls(
    printButton,
    sideMenu.element,
    button("Back to the tree", () => go({ print: null })),
  );
  const page = html("div"), desk = html("div", { class: "desk" }, paperControls, page);
  fill(host, typing.element, problem, body, desk);
  ignoreSecondTaps(view.element);

  let query = location.search;
  /** @type {unknown[]} */
  let shownInPlaceOfTree = [];
  const store = new Store(stateAt(query), render);
  addEventListener("popstate", () => {
    if (location.search === query) return; // only the anchor has changed
    const next = stateAt(query = location.search), { present, print } = next;
    const sameTree = !next.problem && !current().problem &&
      plainLink(next) === plainLink(current());
    view.clear();
    store.update(sameTree ? { present, print } : next);
  });
  addEventListener("beforeprint", () => store.update({ printing: true }));
  addEventListener("afterprint", () => store.update({ printing: false }));
  // The theme turns pages on n, p and the like, and listens on the window.
  document.addEventListener("keydown", (event) => {
    const { embed, present, print } = current();
    if (isGuest || embed || present || print) event.stopPropagation();
  });

  /** Changes the address, and with it the view. @param {Partial<Address & {notes: string[]}>} edit */
  function go(edit) {
    const before = current(), after = { ...before, ...edit }, focused = document.activeElement;
    // The query alone: some hosts serve this page without its .html.
    query = explorerQuery(after.game, after);
    history[isGuest || after.embed ? "replaceState" : "pushState"](null, "", query);
    const sameTree = Object.keys(edit).length &&
      Object.keys(edit).every((name) => /ratings|present|print/.test(name));
    const ratings = edit.ratings ? { flipped: new Set(), announced: null, picked: null } : {};
    const modeChanged = after.present !== before.present || !after.print !== !before.print;
    if (modeChanged || !before.tree) view.clear();
    store.update(sameTree ? { ...edit, ...ratings } : showing(after));
    const refocus = modeChanged || !focused?.isConnected || before.problem?.inAddress;
    // Measuring lays out the page, so it waits until that happens anyway.
    requestAnimationFrame(() => {
      if (modeChanged && !after.present && !after.print) uncover(body.getBoundingClientRect());
      else if (edit.moves && !edit.game) uncover(view.pickedBox);
    });
    if (refocus) after.print ? printButton.focus() : view.focus();
  }

  /** @param {ViewNode | null} node */
  function goTo(node) {
    if (node && node !== current().tree?.root) go({ moves: node.moves });
  }

  /** A sandbox may forbid printing, so a guest opens the full page. @param {"sheet" | "key"} print */
  function goToPaper(print) {
    if (!isGuest || !open(plainLink(current(), { print }))) set({ print });
  }

  /** @param {ViewNode} node */
  function flip(node) {
    change(flipping(current(), node));
  }

  /** Keeps the picked node in view. @param {Partial<State>} edit */
  function change(edit) {
    store.update(edit);
    view.showPicked();
  }

  /** Whether it could be read. @param {Draft} draft @param {Partial<Address>} edit */
  function submit(draft, edit = {}) {
    try {
      go({ ...readDraft(draft), ...edit });
      return true;
    } catch (error) {
      store.update({ draft, problem: problemOf(error) });
      return false;
    }
  }

  /** A setting is meant for the position that has been typed. @param {Partial<Address>} edit */
  function set(edit) {
    const { draft } = current();
    draft.typed.length ? submit(draft, edit) : go(edit);
  }

  /** @param {State} state */
  function render(state) {
    const { tree, plies, moves, picked, embed, present, print, moreOpen } = state;
    const { classList } = document.documentElement, lost = Boolean(state.problem?.inAddress);
    classList.toggle("embedded", embed);
    classList.toggle("presenting", present);
    classList.toggle("on-paper", Boolean(print));
    refill(problem, ...problemMessage(state, go));
    typing.element.hidden = lost || embed || present || Boolean(print);
    body.hidden = lost || Boolean(print && tree);
    desk.hidden = !(print && tree);
    typing.show(state.draft);
    const offered = [...new Set([...PLIES_OFFERED, plies])].sort((one, other) => one - other);
    pliesMenu.show(pliesText(plies), offered.map((each) => [pliesText(each)]));
    ratingsMenu.show(state.ratings, RATINGS);
    symmetryBox.show(state.symmetry);
    sideMenu.show(print ?? "sheet", [["sheet", "Sheet"], ["key", "Key"]]);
    settings.hidden = actions.hidden = present;
    projector.element.hidden = !present;
    projector.show(state);
    upButton.hidden = downButton.hidden = plies === 1;
    enable(upButton, moves.length > 0);
    enable(downButton, Boolean(picked) && picked !== tree?.root);
    for (const each of [presentButton, ...printButtons]) enable(each, Boolean(tree));
    moreButton.hidden = !embed;
    moreButton.ariaExpanded = String(moreOpen);
    for (const each of [taking.element, ...printButtons]) {
      each.hidden = present || embed && !moreOpen;
    }
    taking.show(state);
    refill(status, html("p", { class: "hint" }, statusWords(state)));
    view.element.hidden = !tree;
    tooBig.hidden = Boolean(tree);
    if (tree && !body.hidden) showTree(state, tree);
    // These two take work to make.
    const reasons = [state.game, state.position, moves, plies, state.symmetry, print];
    if (reasons.every((each, index) => each === shownInPlaceOfTree[index])) return;
    shownInPlaceOfTree = reasons;
    fill(tooBig, ...(tree ? [] : tooManyNodes(state, go)));
    fill(
      page,
      print && sandboxNote("allow-modals", "printing", plainLink(state, { print })),
      tree && print && paper(state, tree),
    );
    enable(printButton, Boolean(page.querySelector(".paper")));
  }
}

/** @param {State} state */
function statusWords(state) {
  if (state.announced) return announcement(state, state.announced);
  return state.present && state.tree ? presentingHint(state) : summary(state);
}
