// Alpha-beta by hand: mark the values and the cuts, and be told which are wrong.

/** @import { Equal } from "../analysis/alpha-beta.js" */
/** @import { Marks } from "../analysis/marking.js" */
/** @import { Claim } from "../analysis/trace.js" */
/** @import { NumberNode } from "../games/numbers.js" */
import { CONVENTIONS } from "engine";
import { agree, isCut, judge, rightMarks } from "../analysis/marking.js";
import { cutWords, windowWords } from "../analysis/reasons.js";
import { seededNumberTree } from "../analysis/seeded-tree.js";
import { searchNumberTree } from "../analysis/trace.js";
import { leavesOf } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { readWithDoubts, writeNumberTree } from "../games/number-text.js";
import { withEntry, withItems } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { problemWords } from "../lib/input-problem.js";
import { queryDoubts } from "../lib/query.js";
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
 * @property {string | null} draft typed in the field for a tree, and not used yet
 * @property {string} problem with a typed tree, or the page's address
 * @property {string[]} doubts about how the tree or the address was read
 * @property {NumberNode} picked
 * @property {Claim["relation"]} relation chosen for the picked node, until it has a value
 * @property {Marks | null} checked the marks at the last check
 * @property {"start" | "edit" | "check" | "answer"} latest what the reader did last
 */
/** @typedef {Exercise & Marks} State */

const RELATIONS = [["=", "exactly"], ["≤", "at most (≤)"], ["≥", "at least (≥)"]];
/** @type {Pick<State, "problem" | "checked" | "latest">} */
const UNCHECKED = { problem: "", checked: null, latest: "start" };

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
  const field = textField("Number tree", (draft) => store.update({ draft }), {
    spellcheck: "false",
  });
  const ownTree = form(useTyped, field.element, html("button", {}, "Use this tree"));
  const panel = html("div", { class: "panel" }, editor);
  const sheet = html("div", {}, scene.element, panel); // the panel sticks only beside the tree
  fill(host, ownTree, problem, settings, sheet, actions, status, convention);
  const given = new URLSearchParams(location.search);
  const store = new Store(stateAt(given), render);
  if (given.has("tree") && !location.hash) addEventListener("load", () => host.scrollIntoView());

  /** A change of exercise, which the page's address follows. @param {Partial<State>} change */
  function restart(change) {
    store.update(change);
    if (!store.state.problem) history.replaceState(null, "", queryOf(store.state));
  }

  function anotherTree() {
    const root = seededNumberTree(Math.floor(Math.random() * 2 ** 31));
    restart({ ...unmarked(root), draft: null, doubts: [] });
  }

  function useTyped() {
    restart(fromTyped(typedTree(store.state)));
  }

  /** @param {Equal} equal */
  function changeEqual(equal) {
    restart({ equal, ...UNCHECKED });
  }

  /** @param {NumberNode} node */
  function pick(node) {
    if (node.children.length) store.update({ picked: node, relation: "=" });
    else setCut(node, !store.state.cuts.has(node));
  }

  /** @param {NumberNode} node @param {boolean} cut */
  function setCut(node, cut) {
    store.update({ cuts: withItems(store.state.cuts, leavesOf(node), cut), latest: "edit" });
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
    const { claims, picked } = store.state;
    store.update({
      relation,
      claims: withEntry(claims, picked, value === null ? null : { relation, value }),
      latest: "edit",
    });
  }

  function check() {
    const { claims, cuts } = store.state;
    store.update({ checked: claims.size || cuts.size ? { claims, cuts } : null, latest: "check" });
  }

  function reveal() {
    const { root, equal } = store.state, marks = rightMarks(root, searchNumberTree(root, equal));
    store.update({ ...marks, relation: "=", checked: null, latest: "answer" });
  }

  /** @param {State} state */
  function render(state) {
    const { root, equal, picked, checked } = state, { relation, value } = pickedClaim(state);
    const faults = verdictOf(state)?.faults;
    /** @param {NumberNode} node */
    const isWrong = (node) => checked && faults?.has(node) && agree(state, checked, node);
    scene.draw(numberTreeLayout(root, scene.room, (node) => ({
      claim: state.claims.get(node),
      cut: isCut(state, node),
      kind: `${isWrong(node) ? "wrong" : ""} ${node === picked ? "picked" : ""}`,
      onClick: () => pick(node),
    })));
    equalMenu.show(equal, [["cut"], ["keep"]]);
    refill(pickedName, picked.name);
    relationMenu.show(relation, RELATIONS);
    valueMenu.show(String(value ?? ""), valueOptions(root));
    cutBox.show(isCut(state, picked));
    field.show(typedTree(state));
    const heading = html("strong", {}, "That tree cannot be used. ");
    const doubts = state.doubts.map((doubt) => html("p", {}, doubt));
    refill(problem, ...(state.problem ? [html("p", {}, heading, state.problem)] : doubts));
    refill(status, ...commentary(state));
    refill(convention, CONVENTIONS[equal]);
  }
}

/** @param {NumberNode} root @returns {Omit<State, "equal" | "draft" | "doubts">} */
function unmarked(root) {
  return { root, picked: root, relation: "=", claims: new Map(), cuts: new Set(), ...UNCHECKED };
}

/** @param {string} typed @returns {Partial<State>} */
function fromTyped(typed) {
  try {
    const { root, doubts } = readWithDoubts(typed);
    // A doubtful tree stays as it was typed, to be corrected.
    return { ...unmarked(root), doubts, draft: doubts.length ? typed : null };
  } catch (error) {
    return { draft: typed, problem: problemWords(error) };
  }
}

/** @param {URLSearchParams} query @returns {State} */
function stateAt(query) {
  const usual = { ...unmarked(seededNumberTree(1)), draft: null, doubts: [] };
  const typed = query.get("tree"), equal = query.get("equal") ?? "cut";
  if (equal !== "cut" && equal !== "keep") {
    const problem = `The address says equal is ${quoted(equal)}, but it can only be cut or keep.`;
    return { ...usual, equal: "cut", draft: typed, problem };
  }
  const given = typed === null ? {} : fromTyped(typed);
  const doubts = [...queryDoubts(query, ["tree", "equal"]), ...given.doubts ?? []];
  return { ...usual, equal, ...given, doubts };
}

/** @param {State} state */
function typedTree({ draft, root }) {
  return draft ?? writeNumberTree(root);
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
function verdictOf({ root, equal, checked }) {
  return checked && judge(root, searchNumberTree(root, equal), checked);
}

/** @param {State} state */
function commentary(state) {
  const { checked, latest } = state, verdict = verdictOf(state);
  if (latest === "answer") return answerLines(state);
  if (!checked || !verdict) {
    if (latest === "check") return ["Mark some values or cuts first."];
    return ["Pick a leaf to cross it out. Pick a triangle to give it a value or a bound."];
  }
  // The reasons stay until the next check: they are needed while the marks are put right.
  const lines = [...verdict.faults].map(([node, why]) => {
    const changed = agree(state, checked, node) ? "" : " (changed since)";
    return html("p", {}, html("strong", {}, `${capitalised(node.name)}${changed}: `), why);
  });
  if (latest === "edit") return [...lines, html("p", {}, "Check again when you are ready.")];
  const blank = verdict.blank.map((node) => node.name);
  if (blank.length) lines.push(html("p", {}, `Still without a value: ${listed(blank)}.`));
  return lines.length ? lines : [html("strong", {}, "Every value and every cut is right.")];
}

/** @param {State} state */
function answerLines({ root, equal }) {
  const cuts = searchNumberTree(root, equal).steps.filter((step) => step.cut.length);
  if (!cuts.length) return ["Nothing is cut in this tree."];
  return cuts.map((step) => html("p", {}, `${cutWords(step)} There ${windowWords(step)}.`));
}
