// Alpha-beta by hand: mark the values and the cuts, and be told which are wrong.

/** @import { Equal } from "../analysis/alpha-beta.js" */
/** @import { Marks, Verdict } from "../analysis/marking.js" */
/** @import { Claim } from "../analysis/trace.js" */
/** @import { NumberNode } from "../games/numbers.js" */
import { CONVENTIONS } from "engine";
import { isCut, judge, rightMarks } from "../analysis/marking.js";
import { cutWords } from "../analysis/reasons.js";
import { seededNumberTree } from "../analysis/seeded-tree.js";
import { searchNumberTree } from "../analysis/trace.js";
import { leavesOf, walk } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { readNumberTree, writeNumberTree } from "../games/number-text.js";
import { withEntry, withItems } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { problemWords } from "../lib/input-problem.js";
import { capitalised, listed, numberText, quoted } from "../lib/words.js";
import {
  button,
  checkbox,
  controls,
  form,
  menu,
  problemBox,
  statusLine,
  textField,
} from "../ui/controls.js";
import { copyLinkControls } from "../ui/sharing.js";
import { Store } from "../ui/store.js";

/**
 * @typedef {object} Exercise
 * @property {NumberNode} root
 * @property {Equal} equal
 * @property {string} typed in the field for a tree
 * @property {string} problem with a typed tree, or the page's address
 * @property {NumberNode} picked
 * @property {Claim["relation"]} relation chosen for the picked node, until it has a value
 * @property {ReadonlySet<NumberNode>} wrong at the last check, and not changed since
 * @property {"start" | "no marks" | "answer" | Verdict} news what the status line tells
 */
/** @typedef {Exercise & Marks & {seed: number}} State */

const RELATIONS = [["=", "exactly"], ["≤", "at most (≤)"], ["≥", "at least (≥)"]];

/** @param {HTMLElement} host */
export function alphaBetaPractice(host) {
  const equalMenu = menu("Equal values", changeEqual);
  const settings = controls(button("Another tree", anotherTree), equalMenu.element);
  const scene = new Scene("A number tree to search", () => store.render());
  const pickedName = html("strong");
  const relationMenu = menu("Value or bound", changeRelation, "is");
  const valueMenu = menu("Value", changeValue, "");
  const cutBox = checkbox("Never visited", (cut) => setCut(store.state.picked, cut));
  const editor = controls(pickedName, relationMenu.element, valueMenu.element, cutBox.element);
  const actions = controls(
    button("Check", check, { class: "primary" }),
    button("Show the answer", reveal),
    button("Clear", () => restart(unmarked(store.state.root))),
    ...copyLinkControls(() => queryOf(store.state)),
  );
  const status = statusLine(), problem = problemBox(), convention = html("p", { class: "hint" });
  const field = textField("Number tree", (typed) => store.update({ typed }), {
    spellcheck: "false",
  });
  const ownTree = form(useTyped, field.element, html("button", {}, "Use this tree"));
  fill(host, settings, problem, scene.element, editor, actions, status, convention, ownTree);
  const given = new URLSearchParams(location.search);
  const store = new Store(stateAt(given), render);
  if (given.has("tree") && !location.hash) addEventListener("load", () => host.scrollIntoView());

  /** A change of exercise, which the page's address follows. @param {Partial<State>} change */
  function restart(change) {
    store.update(change);
    if (!store.state.problem) history.replaceState(null, "", queryOf(store.state));
  }

  function anotherTree() {
    const seed = store.state.seed + 1;
    restart({ seed, ...unmarked(seededNumberTree(seed)) });
  }

  function useTyped() {
    restart(fromTyped(store.state.typed));
    settings.scrollIntoView({ block: "nearest" });
  }

  /** @param {Equal} equal */
  function changeEqual(equal) {
    restart({ equal, ...unchecked(store.state.root) });
  }

  /** @param {NumberNode} node */
  function pick(node) {
    if (node.children.length) store.update({ picked: node, relation: "=" });
    else setCut(node, !store.state.cuts.has(node));
  }

  /** @param {NumberNode} node @param {boolean} cut */
  function setCut(node, cut) {
    const { cuts, wrong } = store.state;
    store.update({
      cuts: withItems(cuts, leavesOf(node), cut),
      wrong: withItems(wrong, walk(node), false),
    });
  }

  /** @param {Claim["relation"]} relation */
  function changeRelation(relation) {
    setClaim(relation, pickedClaim(store.state).value);
  }

  /** @param {string} text */
  function changeValue(text) {
    setClaim(pickedClaim(store.state).relation, text ? Number(text) : null);
  }

  /** @param {Claim["relation"]} relation @param {number | null} value */
  function setClaim(relation, value) {
    const { claims, picked, wrong } = store.state;
    store.update({
      relation,
      claims: withEntry(claims, picked, value === null ? null : { relation, value }),
      wrong: withItems(wrong, [picked], false),
    });
  }

  function check() {
    const { root, equal, claims, cuts } = store.state;
    if (!claims.size && !cuts.size) return store.update({ news: "no marks" });
    const verdict = judge(root, searchNumberTree(root, equal), { claims, cuts });
    store.update({ wrong: new Set(verdict.faults.keys()), news: verdict });
  }

  function reveal() {
    const { root, equal } = store.state, marks = rightMarks(root, searchNumberTree(root, equal));
    store.update({ ...marks, wrong: new Set(), news: "answer" });
  }

  /** @param {State} state */
  function render(state) {
    const { root, equal, picked } = state, { relation, value } = pickedClaim(state);
    scene.draw(numberTreeLayout(root, scene.room, (node) => ({
      claim: state.claims.get(node),
      cut: isCut(state, node),
      kind: `${state.wrong.has(node) ? "wrong" : ""} ${node === picked ? "picked" : ""}`,
      onClick: () => pick(node),
    })));
    equalMenu.show(equal, [["cut"], ["keep"]]);
    refill(pickedName, picked.name);
    relationMenu.show(relation, RELATIONS);
    valueMenu.show(String(value ?? ""), valueOptions(root));
    cutBox.show(isCut(state, picked));
    field.show(state.typed);
    const heading = html("strong", {}, "That tree cannot be used. ");
    refill(problem, state.problem && html("p", {}, heading, state.problem));
    refill(status, ...commentary(state));
    refill(convention, CONVENTIONS[equal]);
  }
}

/** @param {NumberNode} root @returns {Pick<State, "typed" | "problem" | "wrong" | "news">} */
function unchecked(root) {
  return { typed: writeNumberTree(root), problem: "", wrong: new Set(), news: "start" };
}

/** @param {NumberNode} root @returns {Omit<State, "seed" | "equal">} */
function unmarked(root) {
  const marks = { claims: new Map(), cuts: new Set() };
  return { root, picked: root, relation: "=", ...marks, ...unchecked(root) };
}

/** @param {string} typed @returns {Partial<State>} */
function fromTyped(typed) {
  try {
    return unmarked(readNumberTree(typed));
  } catch (error) {
    return { typed, problem: problemWords(error) };
  }
}

/** @param {URLSearchParams} query @returns {State} */
function stateAt(query) {
  const usual = { seed: 1, ...unmarked(seededNumberTree(1)) };
  const typed = query.get("tree") ?? usual.typed, equal = query.get("equal") ?? "cut";
  if (equal === "cut" || equal === "keep") return { ...usual, equal, ...fromTyped(typed) };
  const problem = `The address says equal is ${quoted(equal)}, but it can only be cut or keep.`;
  return { ...usual, equal: "cut", typed, problem };
}

/** @param {State} state */
function queryOf({ root, equal }) {
  return `?${new URLSearchParams({ tree: writeNumberTree(root), equal })}`;
}

/** @param {State} state */
function pickedClaim({ claims, picked, relation }) {
  return claims.get(picked) ?? { relation, value: null };
}

/** @param {NumberNode} root */
function valueOptions(root) {
  const values = [...new Set(leavesOf(root).map((leaf) => leaf.value))].sort((a, b) => a - b);
  return [["", "choose…"], ...values.map((value) => [String(value), numberText(value)])];
}

/** @param {State} state */
function commentary({ root, equal, news }) {
  if (news === "start") {
    return ["Pick a leaf to cross it out. Pick a triangle to give it a value or a bound."];
  }
  if (news === "no marks") return ["Mark some values or cuts first."];
  if (news === "answer") {
    const cuts = searchNumberTree(root, equal).steps.filter((step) => step.cut.length);
    if (!cuts.length) return ["Nothing is cut in this tree."];
    return cuts.map((step) => html("p", {}, cutWords(step)));
  }
  const lines = [...news.faults].map(([node, why]) =>
    html("p", {}, html("strong", {}, `${capitalised(node.name)}: `), why)
  );
  const blank = news.blank.map((node) => node.name);
  if (blank.length) lines.push(html("p", {}, `Still without a value: ${listed(blank)}.`));
  return lines.length ? lines : [html("strong", {}, "Every value and every cut is right.")];
}
