// Rating a small tree by yourself.

/** @import { LetteredTree } from "../analysis/view-tree.js" */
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
import { KeptStore } from "../ui/kept-store.js";
import { labelMenu } from "../ui/label-menu.js";

/**
 * @typedef {object} State
 * @property {Labels} labels
 * @property {LetteredTree} tree
 * @property {ReadonlyMap<string, number>} answers by the letters of their nodes
 * @property {ReadonlyMap<string, number>} faults the wrong answers at the last check
 * @property {string} latest what the reader did last: "start", "check", or the letter just rated
 */

const ANSWERS = [null, 1, 0, -1];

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
  /** @type {State} */
  const start = { labels: "numbers", ...deal(game, endings) };
  const store = new KeptStore("rating-practice", start, render, {
    write: (state) => ({ ...state, tree: state.tree.root.position }),
    read: (kept) => ({ ...kept, tree: letteredTree(game, kept.tree) }),
  });

  function newTree() {
    const last = game.canonical(store.state.tree.root.position);
    store.update(deal(game, endings.filter((ending) => ending !== last)));
  }

  /** @param {string} name */
  function changeAnswer(name) {
    const { answers } = store.state;
    const answer = ANSWERS[(ANSWERS.indexOf(answers.get(name) ?? null) + 1) % ANSWERS.length];
    store.update({ answers: withEntry(answers, name, answer), latest: name });
  }

  function check() {
    const { tree, answers } = store.state;
    const right = new Map(tree.nodes.map((n) => [tree.nameOf(n), game.facts(n.position).rating]));
    const wrong = [...answers].filter(([name, answer]) => answer !== right.get(name));
    store.update({ faults: new Map(wrong), latest: "check" });
  }

  /** @param {State} state */
  function render(state) {
    const { tree, labels, answers } = state;
    scene.draw(ratingTreeLayout(game, tree, labels, scene.room, (node) => ({
      rating: answers.get(tree.nameOf(node)) ?? null,
      kind: isWrong(state, tree.nameOf(node)) ? "wrong" : "",
      onClick: () => changeAnswer(tree.nameOf(node)),
    })));
    settings.show(labels);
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

/** Whether a node still has the answer that was found wrong.
 * @param {State} state @param {string} name */
function isWrong({ answers, faults }, name) {
  return faults.has(name) && faults.get(name) === answers.get(name);
}

/** @param {BoardGame} game @param {State} state */
function commentary(game, state) {
  const { tree, answers, faults, latest } = state;
  if (latest === "start") {
    return ["Pick a node to rate it, and pick it again to change the rating. Leaves first."];
  }
  // The reasons stay until the next check: they are needed while the answers are put right.
  const lines = tree.nodes.filter((node) => faults.has(tree.nameOf(node))).reverse().map((node) => {
    const name = tree.nameOf(node);
    const lead = `${name} ${isWrong(state, name) ? "is" : "was"} wrong. `;
    const given = ` You chose “${ratingWords(game, faults.get(name) ?? null)}”.`;
    return html("p", {}, html("strong", {}, lead), ratingRuleWords(game, tree, node), given);
  });
  if (latest !== "check") {
    const answer = ratingWords(game, answers.get(latest) ?? null);
    return [html("p", {}, `${latest}: ${answer}.`), ...lines];
  }
  const missing = tree.nodes.map(tree.nameOf).filter((name) => !answers.has(name));
  const soFar = answers.size && !faults.size ? "Right so far. " : "";
  if (missing.length) lines.push(html("p", {}, `${soFar}Still to rate: ${listed(missing)}.`));
  if (lines.length) return lines;
  return [html("strong", {}, "Every node is right. You have just run minimax.")];
}
