// The controls with which a widget changes the shared tree, and saves its picture.

/** @import { Equal, Search } from "../analysis/trace.js" */
/** @import { Scene } from "../drawing/scene.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Choice, SharedTree } from "./shared-tree.js" */
import { CONVENTIONS } from "constants";
import { searchNumberTree } from "../analysis/trace.js";
import { sceneFile } from "../drawing/scene-file.js";
import { writeNumberTree } from "../games/numbers/writing.js";
import { html, refill, setAttributes } from "../lib/dom.js";
import { painted } from "../lib/slices.js";
import { studioLink } from "../lib/studio-link.js";
import { button, form, menu, PLAIN_TEXT, problemBox, textField } from "./controls.js";
import { fromTyped } from "./shared-tree.js";
import { download } from "./sharing.js";
import { studioOffer } from "./studio-offer.js";

/** @typedef {{root: TypedNode, equal: Equal, search: Search}} Searched */

// As in Ann[left:(2,1), right:(0,0)]. Alpha-beta is not for such a tree.
const HAS_PAYOFFS = /^[^({]*\[.*:\s*\(/s;

/**
 * @param {SharedTree} shared
 * @param {string} anchor the widget's own
 * @param {TypedNode} usual the widget's tree until the reader gives one
 */
export function treeControls(shared, anchor, usual) {
  const field = textField("Number tree", (draft) => shared.type({ draft }), PLAIN_TEXT);
  const shapeField = textField("Shape of a flat list", (shape) => shared.type({ shape }), {
    class: "short",
    placeholder: "Shape",
  });
  const use = () => choose(typedChange());
  const ownTree = form(use, field.element, shapeField.element, html("button", {}, "Use this tree"));
  const problem = problemBox(), convention = html("p", { class: "hint" });
  const equalMenu = menu("Equal values", (/** @type {Equal} */ equal) => {
    choose({ ...shared.choice.problem ? typedChange() : {}, equal });
  });
  shared.follow(render);
  return {
    ownTree,
    problem,
    convention,
    equalMenu: equalMenu.element,
    choose,
    useTyped,
    saveButton,
    searched,
    onChange,
  };

  function typedTree() {
    return shared.choice.draft ?? writeNumberTree(shared.choice.root ?? usual);
  }

  /** The same tree, read again, is no change of tree: the work on it stays. */
  function typedChange() {
    const { root, shape } = shared.choice, change = fromTyped(typedTree(), shape);
    const isSame = change.root && writeNumberTree(change.root) === writeNumberTree(root ?? usual);
    return isSame ? { ...change, root } : change;
  }

  /** Before a tree is taken away, so that it is the one in the field. If that has an error, this
   * leads the reader to it, and gives false. */
  function useTyped() {
    const { draft, shape, problem } = shared.choice;
    if (draft !== null || shape || problem) use();
    if (shared.choice.problem) field.element.focus();
    return !shared.choice.problem;
  }

  /** @param {Scene} scene @param {() => string} name of the file, without its ending
   * @param {HTMLElement[]} captions whose words go under the tree, before the convention */
  function saveButton(scene, name, ...captions) {
    return button("Save as SVG", () => {
      if (!useTyped()) return;
      const nodes = scene.layout.nodes.map((node) => node.label).join("; ");
      const notes = [...captions, convention].flatMap((each) => each.innerText.split("\n"));
      const file = sceneFile(scene.layout, `A number tree, parents first: ${nodes}.`, notes);
      download(`${name()}.svg`, file);
    });
  }

  /** @param {Partial<Choice>} change */
  function choose(change, keepsTyped = false) {
    // A widget further up may change its height, which not every browser makes up for.
    const before = ownTree.getBoundingClientRect().top;
    shared.choose({ ...change, anchor }, keepsTyped);
    scrollBy(0, ownTree.getBoundingClientRect().top - before);
  }

  /** @returns {Searched} */
  function searched() {
    const root = shared.choice.root ?? usual, { equal } = shared.choice;
    return { root, equal, search: searchNumberTree(root, equal) };
  }

  /** @param {HTMLElement} host the widget
   * @param {(now: Searched) => void} restart called when there is another search to show */
  function onChange(host, restart) {
    let shown = shared.choice;
    shared.follow((now) => {
      const changed = now.root !== shown.root || now.equal !== shown.equal;
      shown = now;
      if (!changed) return;
      // The widget that the reader is using comes first: the other is far off the screen.
      if (now.anchor === anchor) restart(searched());
      else redrawAfterPaint(host, () => restart(searched()));
    });
  }

  /** @param {Choice} choice */
  function render(choice) {
    field.show(typedTree());
    shapeField.show(choice.shape);
    equalMenu.show(choice.equal, [["cut"], ["keep"]]);
    refill(convention, CONVENTIONS[choice.equal]);
    // Each widget shows the words, but they are read out only once.
    setAttributes(problem, { role: choice.anchor === anchor ? "alert" : null });
    const heading = html("strong", {}, "That tree cannot be used here. ");
    const doubts = choice.doubts.map((doubt) => html("p", {}, doubt));
    const refusal = [html("p", {}, heading, choice.problem), studioOffer(linkToStudio(choice))];
    refill(problem, ...(choice.problem ? refusal : doubts));
  }

  /** A link that gives the studio the typed tree, unread. @param {Choice} choice */
  function linkToStudio({ shape, equal }) {
    const position = typedTree();
    if (HAS_PAYOFFS.test(position)) return studioLink({ game: "payoffs", position });
    return studioLink({ game: "numbers", position, shape, equal, alpha_beta: "true" });
  }
}

/** Keeps the page still, if the widget is above the screen and changes its height.
 * @param {HTMLElement} host @param {() => void} redraw */
async function redrawAfterPaint(host, redraw) {
  await painted();
  const before = host.getBoundingClientRect().bottom;
  redraw();
  if (before < 0) scrollBy(0, host.getBoundingClientRect().bottom - before);
}
