// Alpha-beta, one step at a time.

/** @import { SharedTree } from "../ui/shared-tree.js" */
/** @import { Searched } from "../ui/tree-controls.js" */
import { CONVENTIONS } from "constants";
import { stepWords } from "../analysis/reasons.js";
import { windowsAfter } from "../analysis/trace.js";
import { walk } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { readNumberTree } from "../games/numbers/reading.js";
import { fill, html, refill } from "../lib/dom.js";
import { controls, statusLine, stepper } from "../ui/controls.js";
import { ANCHORS } from "../ui/shared-tree.js";
import { Store } from "../ui/store.js";
import { saveButton, treeControls } from "../ui/tree-controls.js";

/** @typedef {Searched & {step: number}} State */

const OPENING_WORDS = "The search goes down the first branch, and then takes the others in turn.";

/** @param {HTMLElement} host names its usual tree in `data-tree` @param {SharedTree} shared */
export function alphaBetaSteps(host, shared) {
  const tree = treeControls(shared, ANCHORS.steps, readNumberTree(host.dataset.tree ?? ""));
  const scene = new Scene("A number tree being searched", () => store.render());
  const steps = stepper(
    (by) => store.update({ step: store.state.step + by }),
    () => store.update({ step: 0 }),
  );
  const status = statusLine(), convention = html("p", { class: "hint" });
  const panel = html("div", { class: "panel steps" }, steps.element, status);
  const sheet = html("div", {}, scene.element, panel); // the panel sticks only beside the tree
  const save = saveButton(scene, () => `alpha-beta-step-${store.state.step}`);
  fill(host, tree.ownTree, tree.problem, sheet, controls(tree.equalMenu, save), convention);
  /** @type {Store<State>} */
  const store = new Store({ ...tree.searched(), step: 0 }, render);
  tree.onChange(host, (now) => store.update({ ...now, step: 0 }));

  /** @param {State} state */
  function render({ root, equal, search, step }) {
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
    steps.show(step, search.steps.length);
    refill(status, now ? stepWords(search, now) : OPENING_WORDS);
    refill(convention, CONVENTIONS[equal]);
  }
}
