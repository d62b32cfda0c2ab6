// Rating a small tree by yourself.

/** @import { LetteredTree, ViewNode } from "../analysis/view-tree.js" */
/** @import { Labels } from "../drawing/layouts/rating-tree.js" */
/** @import { BoardGame } from "../games/game.js" */
import { letteredTree } from "../analysis/view-tree.js";
import { ratingRuleWords } from "../analysis/reasons.js";
import { ratingTreeLayout } from "../drawing/layouts/rating-tree.js";
import { Scene } from "../drawing/scene.js";
import { ratingWords } from "../games/game.js";
import { anyOf, withEntry } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button, controls, statusLine } from "../ui/controls.js";
import { among, itemAt, KeptStore } from "../ui/kept-store.js";
import { labelMenu, LABELS } from "../ui/label-menu.js";

/**
 * @typedef {object} State
 * @property {Labels} labels
 * @property {LetteredTree} tree
 * @property {ReadonlyMap<ViewNode, number>} answers
 * @property {ReadonlyMap<ViewNode, number>} faults the wrong answers at the last check
 * @property {"start" | "check" | ViewNode} latest what the reader did last, or the node just rated
 */

const RATINGS = [1, 0, -1], ANSWERS = [null, ...RATINGS];

/** @param {HTMLElement} host @param {BoardGame} game @param {string} example a root already seen */
export function ratingPractice(host, game, example) {
  const endings = endingsLike(game, example);
  const settings = labelMenu(game, (labels) => store.update({ labels }));
  const scene = new Scene("A tree to rate", () => store.render()), status = statusLine();
  const actions = controls(
    button("Check", check, { class: "primary" }),
    button("New tree", newTree),
  );
  fill(host, settings.element, scene.element, actions, status);
  const store = new KeptStore({ labels: "numbers", ...deal(game, endings) }, render, {
    name: () => "rating-practice",
    nodes: ({ tree }) => tree.nodes,
    write: (state) => ({ ...state, tree: state.tree.root.position }),
    read: (kept) => read(game, endings, kept),
  });

  function newTree() {
    const last = game.canonical(store.state.tree.root.position);
    store.update(deal(game, endings.filter((ending) => ending !== last)));
  }

  /** @param {ViewNode} node */
  function changeAnswer(node) {
    const { answers } = store.state;
    const answer = ANSWERS[(ANSWERS.indexOf(answers.get(node) ?? null) + 1) % ANSWERS.length];
    store.update({ answers: withEntry(answers, node, answer), latest: node });
  }

  function check() {
    const wrong = [...store.state.answers].filter(([node, answer]) =>
      answer !== game.facts(node.position).rating
    );
    store.update({ faults: new Map(wrong), latest: "check" });
  }

  /** @param {State} state */
  function render(state) {
    scene.draw(ratingTreeLayout(game, state.tree, state.labels, scene.room, (node) => ({
      rating: state.answers.get(node) ?? null,
      kind: isWrong(state, node) ? "wrong" : "",
      onClick: () => changeAnswer(node),
    })));
    settings.show(state.labels);
    refill(status, ...commentary(game, state));
  }
}

/** The other positions of its ply whose trees need all three rating rules.
 * @param {BoardGame} game @param {string} example */
function endingsLike(game, example) {
  return game.classes.filter((position) => {
    if (game.ply(position) !== game.ply(example)) return false;
    const used = letteredTree(game, position).nodes.map((n) => game.facts(n.position).ratingRule);
    return position !== game.canonical(example) && new Set(used.filter(Boolean)).size === 3;
  });
}

/** @param {BoardGame} game @param {string[]} endings @returns {Omit<State, "labels">} */
function deal(game, endings) {
  const ending = anyOf(endings), tree = letteredTree(game, anyOf(game.symmetries).image(ending));
  return { tree, answers: new Map(), faults: new Map(), latest: "start" };
}

/** @param {BoardGame} game @param {string[]} endings @param {any} kept
 * @returns {State} */
function read(game, endings, { labels, tree: root, answers, faults, latest }) {
  const dealt = endings.flatMap((ending) => game.symmetries.map(({ image }) => image(ending)));
  const tree = letteredTree(game, among(root, dealt));
  /** @param {[place: number, rating: number][]} pairs */
  const marks = (pairs) =>
    new Map(pairs.map(([place, rating]) => [itemAt(tree.nodes, place), among(rating, RATINGS)]));
  return {
    labels: among(labels, LABELS),
    tree,
    answers: marks(answers),
    faults: marks(faults),
    latest: latest === "start" || latest === "check" ? latest : itemAt(tree.nodes, latest),
  };
}

/** Whether a node still has the answer that was found wrong.
 * @param {State} state @param {ViewNode} node */
function isWrong({ answers, faults }, node) {
  return faults.has(node) && faults.get(node) === answers.get(node);
}

/** @param {BoardGame} game @param {State} state */
function commentary(game, state) {
  const { tree, answers, faults, latest } = state;
  if (latest === "start") {
    return ["Pick a node to rate it, and pick it again to change the rating. Leaves first."];
  }
  // The reasons stay until the next check: they are needed while the answers are put right.
  const lines = tree.nodes.filter((node) => faults.has(node)).reverse().map((node) => {
    const lead = `${tree.nameOf(node)} ${isWrong(state, node) ? "is" : "was"} wrong. `;
    const given = ` You chose “${ratingWords(game, faults.get(node) ?? null)}”.`;
    return html("p", {}, html("strong", {}, lead), ratingRuleWords(game, tree, node), given);
  });
  if (latest !== "check") {
    const answer = ratingWords(game, answers.get(latest) ?? null);
    return [html("p", {}, `${tree.nameOf(latest)}: ${answer}.`), ...lines];
  }
  const missing = tree.nodes.filter((node) => !answers.has(node)).map(tree.nameOf);
  const soFar = answers.size && !faults.size ? "Right so far. " : "";
  if (missing.length) lines.push(html("p", {}, `${soFar}Still to rate: ${listed(missing)}.`));
  if (lines.length) return lines;
  return [html("strong", {}, "Every node is right. You have just run minimax.")];
}
