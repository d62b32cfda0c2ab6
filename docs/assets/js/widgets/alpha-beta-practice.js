// Alpha-beta by hand: mark the values and the cuts, and be told which are wrong.

/** @import { Marks, Verdict } from "../analysis/marking.js" */
/** @import { Claim } from "../analysis/trace.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { Value } from "../lib/values.js" */
/** @import { SharedTree } from "../ui/shared-tree.js" */
/** @import { Searched } from "../ui/tree-controls.js" */
import { agree, isCut, judge, rightMarks } from "../analysis/marking.js";
import { cutWords, windowWords } from "../analysis/reasons.js";
import { seededNumberTree } from "../analysis/seeded-tree.js";
import { windowsAfter } from "../analysis/trace.js";
import { leavesOf, walk } from "../analysis/tree.js";
import { numberTreeLayout } from "../drawing/layouts/number-tree.js";
import { Scene } from "../drawing/scene.js";
import { openingName } from "../games/numbers/game.js";
import { writeNumberTree } from "../games/numbers/writing.js";
import { withEntry, withItems } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { readValue } from "../lib/values.js";
import { listed, numberText } from "../lib/words.js";
import { button, checkbox, controls, menu, statusLine, textField } from "../ui/controls.js";
import { KeptStore } from "../ui/kept-store.js";
import { ANCHORS, NOTHING_TYPED, treeQuery } from "../ui/shared-tree.js";
import { copyControls } from "../ui/sharing.js";
import { treeControls } from "../ui/tree-controls.js";

/**
 * @typedef {object} Exercise
 * @property {TypedNode} picked
 * @property {Claim["relation"]} relation chosen for the picked node, until it has a value
 * @property {string | null} typedValue for the picked node, as it stands in the field
 * @property {Marks | null} checked the marks at the last check
 * @property {"start" | "edit" | "check" | "answer"} latest what the reader did last
 */
/** @typedef {Searched & Exercise & Marks} State */

const RELATIONS = [["=", "exactly"], ["≤", "at most (≤)"], ["≥", "at least (≥)"]];
/** @type {Pick<State, "checked" | "latest">} */
const UNCHECKED = { checked: null, latest: "start" };

/** @param {HTMLElement} host @param {SharedTree} shared */
export function alphaBetaPractice(host, shared) {
  const tree = treeControls(shared, ANCHORS.practice, seededNumberTree(1));
  const settings = controls(button("Another tree", anotherTree), tree.equalMenu);
  const scene = new Scene("A number tree to search", () => store.render());
  const pickedName = html("strong");
  const relationMenu = menu("Value or bound", changeRelation, "is");
  const valueMenu = menu("Value", changeValue, "");
  // An average need not be any leaf's number, and a menu of averages would give them away.
  const valueField = textField("Value, as a fraction or a decimal", changeValue, {
    class: "short",
    placeholder: "7/3 or 2.33",
  });
  const cutBox = checkbox("Never visited", (cut) => setCut(store.state.picked, cut));
  const editor = controls(
    pickedName,
    relationMenu.element,
    valueMenu.element,
    valueField.element,
    cutBox.element,
  );
  const status = statusLine();
  const query = () => treeQuery(store.state.root, store.state.equal);
  const actions = controls(
    button("Check", check, { class: "primary" }),
    button("Show the answer", reveal),
    button("Clear", () => store.update(unmarked(store.state.root))),
    tree.saveButton(scene, () => "alpha-beta-practice", status),
    ...copyControls("Link", () => tree.useTyped() ? new URL(query(), location.href).href : ""),
  );
  const unreadable = html("div", { class: "hint", "aria-live": "polite" });
  const panel = html("div", { class: "panel" }, editor, unreadable);
  const sheet = html("div", {}, scene.element, panel); // the panel sticks only beside the tree
  fill(host, tree.ownTree, tree.problem, settings, sheet, actions, status, tree.convention);
  const first = tree.searched();
  /** @type {KeptStore<State>} */
  const store = new KeptStore(
    "alpha-beta-practice",
    { ...first, ...unmarked(first.root) },
    render,
    {
      subject: ({ root }) => writeNumberTree(root),
      fixed: ({ root, search }) => [search, ...walk(root)],
      // The marks outlast a change of `equal`, but a verdict on them does not.
      read: (kept, { equal }) => kept.equal === equal ? kept : { ...kept, equal, ...UNCHECKED },
    },
  );
  tree.onChange(host, (now) => {
    if (now.root === store.state.root) store.update({ ...now, ...UNCHECKED });
    else store.turnTo({ ...now, ...unmarked(now.root) });
  });
  if (new URLSearchParams(location.search).has("tree") && !location.hash) {
    addEventListener("load", () => host.scrollIntoView());
  }

  function anotherTree() {
    const root = seededNumberTree(Math.floor(Math.random() * 2 ** 31));
    tree.choose({ ...NOTHING_TYPED, root }, true);
  }

  /** @param {TypedNode} node */
  function pick(node) {
    if (node.children.length) store.update({ picked: node, relation: "=", typedValue: null });
    else setCut(node, !store.state.cuts.has(node));
  }

  /** @param {TypedNode} node @param {boolean} cut */
  function setCut(node, cut) {
    store.update({ cuts: withItems(store.state.cuts, leavesOf(node), cut), latest: "edit" });
  }

  /** @param {Claim["relation"]} relation */
  function changeRelation(relation) {
    setClaim(relation, pickedClaim(store.state).value);
  }

  /** @param {string} text */
  function changeValue(text) {
    setClaim(pickedClaim(store.state).relation, readValue(text), text);
  }

  /** @param {Claim["relation"]} relation @param {Value | null} value */
  function setClaim(relation, value, typedValue = store.state.typedValue) {
    const { claims, picked } = store.state;
    store.update({
      relation,
      typedValue,
      claims: withEntry(claims, picked, value === null ? null : { relation, value }),
      latest: "edit",
    });
  }

  function check() {
    const { claims, cuts } = store.state;
    store.update({ checked: claims.size || cuts.size ? { claims, cuts } : null, latest: "check" });
  }

  function reveal() {
    const marks = rightMarks(store.state.root, store.state.search);
    store.update({ ...marks, relation: "=", typedValue: null, checked: null, latest: "answer" });
  }

  /** @param {State} state */
  function render(state) {
    const { root, search, picked, checked, latest, typedValue } = state;
    const { relation, value } = pickedClaim(state);
    const verdict = checked && judge(root, search, checked);
    // α and β would give the values away, so they come with the answer.
    const solved = latest === "check" && verdict && !verdict.faults.size && !verdict.blank.length;
    const windows = solved || latest === "answer" ? windowsAfter(search) : null;
    /** @param {TypedNode} node */
    const isWrong = (node) => checked && verdict?.faults.has(node) && agree(state, checked, node);
    scene.draw(numberTreeLayout(root, search, scene.room, (node) => ({
      claim: state.claims.get(node),
      window: windows?.get(node),
      cut: isCut(state, node),
      kind: `${isWrong(node) ? "wrong" : ""} ${node === picked ? "picked" : ""}`,
      onClick: () => pick(node),
    })));
    refill(pickedName, picked.name);
    relationMenu.show(relation, RELATIONS);
    valueMenu.show(String(value ?? ""), valueOptions(root));
    valueField.show(typedValue ?? (value === null ? "" : numberText(value)));
    valueMenu.element.hidden = walk(root).some((node) => node.chooser === "chance");
    valueField.element.hidden = !valueMenu.element.hidden;
    refill(unreadable, !!typedValue && value === null && "Write a number like 4, 2.5 or 7/3.");
    cutBox.show(isCut(state, picked));
    refill(status, ...commentary(state, verdict));
  }
}

/** @param {TypedNode} root @returns {Exercise & Marks} */
function unmarked(root) {
  const marks = { claims: new Map(), cuts: new Set() };
  return { ...marks, picked: root, relation: "=", typedValue: null, ...UNCHECKED };
}

/** @param {State} state */
function pickedClaim({ claims, picked, relation }) {
  return claims.get(picked) ?? { relation, value: null };
}

/** @param {TypedNode} root */
function valueOptions(root) {
  const values = [...new Set(leavesOf(root).map((leaf) => leaf.value))].sort((a, b) => a - b);
  return [["", "choose…"], ...values.map((value) => [String(value), numberText(value)])];
}

/** @param {State} state @param {Verdict | null} verdict on the marks at the last check */
function commentary(state, verdict) {
  const { checked, latest } = state;
  if (latest === "answer") return answerLines(state);
  if (!checked || !verdict) {
    if (latest === "check") return ["Mark some values or cuts first."];
    return ["Pick a leaf to cross it out. Pick any other node to give it a value or a bound."];
  }
  // The reasons stay until the next check: they are needed while the marks are put right.
  const lines = [...verdict.faults].map(([node, why]) => {
    const changed = agree(state, checked, node) ? "" : " (changed since)";
    return html("p", {}, html("strong", {}, `${openingName(node)}${changed}: `), why);
  });
  if (latest === "edit") return [...lines, html("p", {}, "Check again when you are ready.")];
  const blank = verdict.blank.map((node) => node.name);
  if (blank.length) lines.push(html("p", {}, `Still without a value: ${listed(blank)}.`));
  return lines.length ? lines : [html("strong", {}, "Every value and every cut is right.")];
}

/** @param {State} state */
function answerLines({ search }) {
  const cuts = search.steps.filter((step) => step.cut.length);
  if (!cuts.length) return ["Nothing is cut in this tree."];
  return cuts.map((step) => html("p", {}, `${cutWords(step)} There ${windowWords(step)}.`));
}
