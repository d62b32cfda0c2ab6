// Alpha-beta, one step at a time.

/** @import { SharedTree } from "../ui/shared-tree.js" */
/** @import { Searched } from "../ui/tree-controls.js" */
import { stepWords } from "../analysis/reasons.js";
import { windowsAfter } from "../analysis/trace.js";
import { walk } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { readNumberTree } from "../games/numbers/reading.js";
import { writeNumberTree } from "../games/numbers/writing.js";
import { fill, html } from "../lib/dom.js";
import { controls } from "../ui/controls.js";
import { KeptStore } from "../ui/kept-store.js";
import { ANCHORS } from "../ui/shared-tree.js";
import { stepper } from "../ui/stepper.js";
import { treeControls } from "../ui/tree-controls.js";

/** @typedef {Searched & {step: number}} State */

const OPENING_WORDS = "The search goes down the first branch, and then takes the others in turn.";

/** @param {HTMLElement} host names its usual tree in `data-tree` @param {SharedTree} shared */
export function alphaBetaSteps(host, shared) {
  const tree = treeControls(shared, ANCHORS.steps, readNumberTree(host.dataset.tree ?? ""));
  const scene = new Scene("A number tree being searched", () => store.render());
  const steps = stepper(goTo);
  const sheet = html("div", {}, scene.element, steps.element); // the panel sticks only beside the tree
  const fileName = () => `alpha-beta-step-${store.state.step}`;
  const save = tree.saveButton(scene, fileName, steps.count, steps.status);
  fill(host, tree.ownTree, tree.problem, sheet, controls(tree.equalMenu, save), tree.convention);
  /** @type {KeptStore<State>} */
  const store = new KeptStore("alpha-beta-steps", { ...tree.searched(), step: 0 }, render, {
    subject: ({ root }) => writeNumberTree(root),
    write: ({ equal, step }) => ({ equal, step }),
    read: (kept, { equal }) => kept.equal === equal ? kept : {},
  });
  tree.onChange(host, (now) => store.turnTo({ ...now, step: 0 }));

  /** @param {number} step */
  function goTo(step) {
    store.update({ step });
    const { root, search } = store.state, now = search.steps[step - 1];
    const named = now ? [now.node, ...now.cut, now.child] : [root];
    scene.uncover(named.map((node) => node.name), steps.element);
  }

  /** @param {State} state */
  function render({ root, search, step }) {
    const done = search.steps.slice(0, step), now = done.at(-1);
    const known = new Map(done.map((each) => [each.node, each.known]));
    const cut = done.flatMap((each) => each.cut.flatMap(walk));
    const windows = windowsAfter(search, step);
    scene.draw(numberTreeLayout(root, search, scene.room, (node) => ({
      claim: known.get(node),
      window: windows.get(node),
      cut: cut.includes(node),
      kind: node === now?.child ? "picked" : "",
    })));
    steps.show(step, search.steps.length, now ? stepWords(search, now) : OPENING_WORDS);
  }
}
