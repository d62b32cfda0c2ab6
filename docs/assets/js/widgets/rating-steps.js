// Rating a small tree, one step at a time.

/** @import { Labels } from "../drawing/layouts/rating-tree.js" */
/** @import { BoardGame } from "../games/game.js" */
import { ratingRuleWords } from "../analysis/reasons.js";
import { leavesOf } from "../analysis/tree.js";
import { letteredTree, ratingOrder } from "../analysis/view-tree.js";
import { ratingTreeLayout } from "../drawing/layouts/rating-tree.js";
import { Scene } from "../drawing/scene.js";
import { ratingWords } from "../games/game.js";
import { fill, html } from "../lib/dom.js";
import { KeptStore } from "../ui/kept-store.js";
import { labelMenu } from "../ui/label-menu.js";
import { stepper } from "../ui/stepper.js";

/** @typedef {{step: number, labels: Labels}} State */

/** @param {HTMLElement} host @param {BoardGame} game @param {string} ending the tree's root */
export function ratingSteps(host, game, ending) {
  const tree = letteredTree(game, ending);
  const parents = ratingOrder(tree).filter((node) => node.children.length);
  const ratedAtStep = [[], leavesOf(tree.root), ...parents.map((node) => [node])];
  const settings = labelMenu(game, (labels) => store.update({ labels }));
  const scene = new Scene("A tree to rate", () => store.render());
  const steps = stepper(goTo);
  fill(host, settings.element, html("div", {}, scene.element, steps.element));
  const store = new KeptStore("rating-steps", { step: 0, labels: "numbers" }, render);
  // A reader who comes back finds the steps as they left them, and not folded away.
  const isInUse = store.state.step > 0 || store.state.labels !== "numbers";
  if (isInUse) host.closest("details")?.toggleAttribute("open", true);

  /** @param {number} step */
  function goTo(step) {
    store.update({ step });
    const named = ratedAtStep[step].flatMap((node) => [...node.children, node]);
    scene.uncover(named.map(tree.nameOf), steps.element);
  }

  /** @param {State} state */
  function render({ step, labels }) {
    const rated = ratedAtStep.slice(0, step + 1).flat();
    scene.draw(ratingTreeLayout(game, tree, labels, scene.room, (node) => ({
      rating: rated.includes(node) ? game.facts(node.position).rating : null,
      kind: ratedAtStep[step].includes(node) ? "picked" : "",
    })));
    settings.show(labels);
    steps.show(step, ratedAtStep.length - 1, ...commentary(step));
  }

  /** @param {number} step */
  function commentary(step) {
    if (step === 0) return ["Nothing is rated yet. Which nodes could you rate at once?"];
    if (step === 1) return ["The leaves are finished games: just see who has won."];
    const [node] = ratedAtStep[step], verdict = ratingWords(game, game.facts(node.position).rating);
    const lead = html("strong", {}, `${tree.nameOf(node)}: ${verdict}. `);
    return [lead, ratingRuleWords(game, tree, node)];
  }
}
