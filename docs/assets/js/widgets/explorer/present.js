// The keys and buttons of a projector, and the screen that it fills.

/** @import { State } from "./state.js" */
/** @import { Click } from "./clicks.js" */
/** @import { Go } from "./actions.js" */
/** @import { ViewNode } from "../../analysis/view-tree.js" */
import { viewTree } from "../../analysis/view-tree.js";
import { html, refill } from "../../lib/dom.js";
import { painted } from "../../lib/slices.js";
import { button, controls, enable } from "../../ui/controls.js";
import { steps, whenChanged } from "./state.js";

/** A presenter's remote sends Page Down and Page Up. @type {Record<string, "next" | "back">} */
const KEYS = {
  " ": "next",
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  Backspace: "back",
};

const REST_OF_PAGE =
  ".md-skip, .md-header, .md-sidebar, .md-footer, .off-stage, .md-content__inner > :not(.widget)";

/**
 * @param {() => State} current @param {Go} go @param {(node: ViewNode) => void} flip
 * @param {() => void} focusTree
 */
export function presenter(current, go, flip, focusTree) {
  let covered = false;
  /** @type {Click[]} */
  let clicksBefore = [];
  const back = button("← Back", () => step("back"));
  const next = button("Next →", () => step("next"), { class: "primary" });
  const restart = button("Hide all", () => {
    clicksBefore = [];
    go({ ratings: "none" });
  });
  const prune = button("", () => go({ symmetry: !current().symmetry }));
  const exit = button("Leave", leave);
  const element = controls(back, next, restart, prune, exit, html("kbd", {}, "Esc"));
  const offerPruning = whenChanged(["tree"], (state) => {
    const { game, tree, symmetry } = state,
      other = viewTree(game, { ...state, symmetry: !symmetry });
    prune.hidden = !tree || !other || other.nodes.length === tree.nodes.length;
    refill(prune, symmetry ? "Show the copies" : "Prune the copies");
  });
  element.classList.add("presenter");
  // Or Space would press the clicked button again.
  element.addEventListener("click", ({ detail }) => detail && focusTree());

  // Capturing, so that the tree's own arrow keys give way.
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (!current().present || altKey || ctrlKey || metaKey) return;
    if (key === "Escape") leave();
    if (!Object.hasOwn(KEYS, key) || key === " " && target instanceof HTMLButtonElement) return;
    event.preventDefault();
    step(KEYS[key]);
  }, { capture: true });
  // In full screen, the browser keeps Escape for itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());

  /** What the class was shown is hidden again, or the link would give it to the next class. */
  function leave() {
    const { present, clicks } = current();
    const hiding = clicks.filter(({ shown }) => !shown);
    if (present) go({ present: false, clicks: [...clicksBefore.splice(0), ...hiding] });
  }

  /** @param {"next" | "back"} way */
  function step(way) {
    const node = steps(current())[way];
    if (node) flip(node);
  }

  return {
    element,
    async start() {
      go({ present: true });
      clicksBefore = [...current().clicks];
      await painted(); // going to full screen is slow
      if (!current().present) return;
      document.documentElement.requestFullscreen?.().catch(() => {}); // the window will do
    },
    /** @param {State} state */
    show(state) {
      element.hidden = !state.present;
      if (state.present !== covered) coverPage(covered = state.present);
      if (!state.present) return;
      offerPruning(state);
      const nodes = steps(state);
      enable(next, Boolean(nodes.next));
      for (const each of [back, restart]) enable(each, Boolean(nodes.back));
    },
  };
}

/** After the paint, as it restyles the whole page. @param {boolean} covered */
async function coverPage(covered) {
  await painted();
  for (const part of document.querySelectorAll(REST_OF_PAGE)) {
    part.toggleAttribute("inert", covered);
  }
  if (!covered && document.fullscreenElement) await document.exitFullscreen();
}

/** @param {State} state */
export function presentingHint(state) {
  const hint = steps(state).next
    ? "Space or → reveals the next rating, and ← takes it back."
    : "“Hide all” lets the class find the ratings.";
  return `${state.game.title}. ${hint}`;
}
