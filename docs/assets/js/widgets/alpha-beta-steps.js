// Alpha-beta, one step at a time.

import { CONVENTIONS } from "engine";
import { stepWords } from "../analysis/reasons.js";
import { searchNumberTree } from "../analysis/trace.js";
import { walk } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { readNumberTree } from "../games/number-text.js";
import { fill, html, refill } from "../lib/dom.js";
import { statusLine, stepper } from "../ui/controls.js";
import { Store } from "../ui/store.js";

/** @typedef {{step: number}} State */

const OPENING_WORDS = "The search goes down the first branch, and then takes the others in turn.";

/** @param {HTMLElement} host names its tree in `data-tree` */
export function alphaBetaSteps(host) {
  const root = readNumberTree(host.dataset.tree ?? ""), search = searchNumberTree(root, "cut");
  const scene = new Scene("A number tree being searched", () => store.render());
  const steps = stepper(
    (by) => store.update({ step: store.state.step + by }),
    () => store.update({ step: 0 }),
  );
  const status = statusLine(), convention = html("p", { class: "hint" }, CONVENTIONS.cut);
  fill(host, scene.element, steps.element, status, convention);
  const store = new Store({ step: 0 }, render);

  /** @param {State} state */
  function render({ step }) {
    const done = search.steps.slice(0, step), now = done.at(-1);
    const known = new Map(done.map((each) => [each.node, each.known]));
    const cut = done.flatMap((each) => each.cut.flatMap(walk));
    scene.draw(numberTreeLayout(root, scene.room, (node) => ({
      claim: known.get(node),
      cut: cut.includes(node),
      kind: node === now?.child ? "picked" : "",
    })));
    steps.show(step, search.steps.length);
    refill(status, now ? stepWords(search, now) : OPENING_WORDS);
  }
}
