// A tree given as a dictionary from names to lists of children, or to numbers.

/** @import { Draft } from "./syntax.js" */
import { walk } from "../../analysis/tree.js";
import { InputProblem } from "../../lib/input-problem.js";
import { quoted } from "../../lib/words.js";
import { leafText } from "./writing.js";

/** Curly brackets with labels are a node too. Quoted keys, or names alone, tell them apart.
 * @param {Draft} draft */
export function isDictionary(draft) {
  const entries = draft.children, keys = entries.map((entry) => entry.label);
  if (draft.opener !== "{" || draft.kind || keys.includes("")) return false;
  if (entries[0].quotedLabel || walk(draft).some(refers)) return true;
  const clash = entries.flatMap((entry) => entry.children)
    .find(({ value }) => value !== null && keys.includes(leafText(value)));
  if (!clash) return false;
  throw new InputProblem(
    `${clash.value} ${clash.where} could be a leaf or the name of a node. ` +
      "Put names in quotes, or use square brackets if these are labelled moves.",
  );
}

/** The root, with each name replaced by its entry. @param {Draft} dictionary */
export function joined(dictionary) {
  const entries = entriesOf(dictionary), uses = walk(dictionary).filter(refers);
  const links = new Map(dictionary.children.map((each) => [each.name, walk(each).filter(refers)]));
  /** @type {Map<string, Draft>} */
  const used = new Map();
  for (const use of uses) {
    const entry = entries.get(use.name), first = used.get(use.name);
    if (!entry) {
      throw new InputProblem(
        `${quoted(use.name)} ${use.where} is never defined. ` +
          "Give it an entry: a list of children, or a number.",
      );
    }
    if (first) {
      throw new InputProblem(
        `${quoted(use.name)} is used twice, ${first.where} and ${use.where}. ` +
          "A node has one parent: give the second its own name.",
      );
    }
    used.set(use.name, use);
    Object.assign(use, { kind: entry.kind, value: entry.value, children: entry.children });
  }
  const roots = dictionary.children.filter((entry) => !used.has(entry.name));
  if (roots.length > 1) {
    throw new InputProblem(
      `The dictionary has ${roots.length} roots, such as ${quoted(roots[0].name)} and ` +
        `${quoted(roots[1].name)} ${roots[1].where}. List all but one as somebody's child.`,
    );
  }
  // No name is used twice, so what the root does not lead to hangs from a cycle.
  const reached = roots.map((root) => root.name);
  for (const name of reached) reached.push(...(links.get(name) ?? []).map((use) => use.name));
  const lost = dictionary.children.find((entry) => !reached.includes(entry.name));
  if (!lost) return roots[0];
  throw new InputProblem(
    `The dictionary has a cycle, at or above ${quoted(lost.name)} ${lost.where}. ` +
      "A node cannot be below itself: take one link out.",
  );
}

/** @param {Draft} dictionary */
function entriesOf(dictionary) {
  /** @type {Map<string, Draft>} */
  const entries = new Map();
  for (const entry of dictionary.children) {
    const key = quoted(entry.label), first = entries.get(entry.label);
    if (first) {
      throw new InputProblem(
        `${key} is defined twice, ${first.where} and ${entry.where}. Rename one of them.`,
      );
    }
    if (entry.name) {
      throw new InputProblem(
        `The entry ${key} ${entry.where} holds the name ${quoted(entry.name)}. ` +
          "Give it a list of children, or a number.",
      );
    }
    entries.set(entry.label, entry);
  }
  for (const { children } of walk(dictionary).filter((each) => each.opener === "{" && !each.kind)) {
    for (const child of children) { // a key, here or in a dictionary within
      if (!child.name) Object.assign(child, { name: child.label, label: "" });
    }
  }
  return entries;
}

/** @param {Draft} draft */
function refers({ value, children }) {
  return value === null && !children.length;
}
