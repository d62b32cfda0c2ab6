// From text to a number tree whose names and chances are in order. Tests hold this to Python's.

/** @import { Fraction } from "../../lib/values.js" */
/** @import { TypedNode } from "./game.js" */
/** @import { Draft } from "./syntax.js" */
import { DOUBTFUL_SIGNS, REFUSED_SIGNS } from "constants";
import { leavesOf, walk } from "../../analysis/tree.js";
import { InputProblem } from "../../lib/input-problem.js";
import { exactly, fractionText, sum } from "../../lib/values.js";
import { grouped, letter, quoted } from "../../lib/words.js";
import { tidy } from "../reading/typed-text.js";
import { isDictionary, joined } from "./dictionaries.js";
import {
  flatListDoubts,
  refuseDecimalCommas,
  separatorDoubts,
  strayChanceDoubts,
} from "./doubts.js";
import { firstSign } from "./notations.js";
import { dealt } from "./shapes.js";
import { DEEPEST, EXAMPLE, readDraft, TOO_DEEP, withoutWords } from "./syntax.js";

const MOST_LEAVES = 64, MOST_CHARACTERS = 10_000;
const CHANCE = /^(\d{1,15}\/(?!0+$)\d{1,15}|(\d{1,15}\.?|\d{0,15}\.\d{1,20})%?)$/;
// A node's path, as the command line prints it, and who chooses first.
const ENDING = /^(@\s*\d{1,7}(?:\.\d{1,7})*\s*)?(?::\s*([12])\s*)?$/;

/** @param {string} text */
export function readNumberTree(text) {
  return readWithDoubts(text).root;
}

/** The tree, and how it was read where there is another way.
 * @param {string} typed @param {string} shape for a flat list */
export function readWithDoubts(typed, shape = "") {
  if (typed.length > MOST_CHARACTERS) {
    throw new InputProblem(
      `This page takes up to ${grouped(MOST_CHARACTERS)} characters.`,
    );
  }
  const text = tidy(shape && !/[[({]/.test(typed) ? `[${typed}]` : typed);
  const leaves = withoutWords(text), otherNotation = firstSign(REFUSED_SIGNS, text);
  if (otherNotation) throw new InputProblem(otherNotation);
  refuseDecimalCommas(leaves);
  const { draft, rest } = readDraft(text);
  if (draft.label) {
    throw new InputProblem(
      "No move leads to the root, so it has no label. " +
        `To name it, write ${quoted(`${draft.label}=`)} before it.`,
    );
  }
  const whole = isDictionary(draft) ? joined(draft) : draft;
  const root = checked(shape ? dealt(whole, shape) : whole, firstPlayer(whole, rest), 0, new Map());
  if (leavesOf(root).length > MOST_LEAVES) {
    throw new InputProblem(`This page takes up to ${MOST_LEAVES} leaves.`);
  }
  nameTheRest(root);
  const doubts = [...new Set(walk(root).flatMap(strayChanceDoubts)), ...separatorDoubts(leaves)];
  const sign = !doubts.length && firstSign(DOUBTFUL_SIGNS, text);
  return { root, doubts: doubts.concat(sign || [], shape ? [] : flatListDoubts(root)) };
}

/** @param {Draft} root @param {string} rest the text after it */
function firstPlayer({ kind, value }, rest) {
  const ending = rest.match(ENDING);
  if (!ending) {
    throw new InputProblem(`${quoted(rest)} cannot follow a tree. Only :2 puts MIN at the root.`);
  }
  const [, path, turn] = ending, player = turn === "2" ? "MIN" : "MAX";
  if (!path && value !== null) throw new InputProblem(`A number alone is not a tree. ${EXAMPLE}`);
  if (turn && kind && kind !== "chance" && kind !== player) {
    throw new InputProblem(
      `The root is ${kind}, but the tree ends in :${turn}. Leave one of the two out.`,
    );
  }
  return player;
}

/**
 * @param {Draft} draft
 * @param {"MAX" | "MIN"} turn who chooses, unless the draft says otherwise
 * @param {number} ply
 * @param {Map<string, Draft>} named so far
 * @returns {TypedNode}
 */
function checked(draft, turn, ply, named) {
  const { where, label, name, kind, value } = draft, first = named.get(name);
  if (name && first) {
    throw new InputProblem(
      `The name ${quoted(name)} is used twice, ${first.where} and ${where}. Rename one of them.`,
    );
  }
  named.set(name, draft);
  if (value === null && !draft.children.length) {
    throw new InputProblem(
      /^-?[\d.]+$/.test(name)
        ? `${quoted(name)} ${where} is in quotes, so it is a name. Take the quotes off.`
        : `${quoted(name)} is not a number, ${where}, and is never defined as a name. ` +
          `Define a name like B=3 or B[3,12], and put one with a space in quotes. ${EXAMPLE}`,
    );
  }
  if (ply > DEEPEST) throw new InputProblem(TOO_DEEP);
  const chooser = kind ?? turn, player = chooser === "chance" ? turn : chooser;
  const next = chooser === "chance" ? turn : chooser === "MAX" ? "MIN" : "MAX";
  const children = draft.children.map((child) => checked(child, next, ply + 1, named));
  const chances = kind === "chance" ? chancesOf(draft) : [];
  const typed = { label, name, kind };
  return { name, ply, chooser, player, value: value ?? NaN, children, chances, typed };
}

/** @param {Draft} draft @returns {Fraction[]} */
function chancesOf({ children, where }) {
  if (!children.some((child) => child.label)) {
    return children.map(() => [1n, BigInt(children.length)]);
  }
  const chances = children.map(chanceOf), total = fractionText(sum(chances));
  if (total === "1") return chances;
  throw new InputProblem(
    `In the chance node ${where}, the chances add up to ${total}, not 1. ` +
      "Change them; a fraction such as 1/3 is exact.",
  );
}

/** @param {Draft} draft */
function chanceOf({ label, where }) {
  if (CHANCE.test(label)) return exactly(label);
  throw new InputProblem(
    label
      ? `${quoted(label)} ${where} is not a chance. Write it like 1/6, 0.25 or 25%.`
      : `The branch ${where} has no chance, though others beside it do. ` +
        "Give one to all of them, like 1/6:8, or to none.",
  );
}

/** Letters, in the order of the search, that no typed name has taken. @param {TypedNode} root */
function nameTheRest(root) {
  const taken = new Set(walk(root).map((node) => node.name.replace(/^leaf /, "")));
  let parents = 0, leaves = 0;
  for (const node of walk(root).filter((each) => !each.name)) {
    const isLeaf = !node.children.length;
    let mark;
    do mark = isLeaf ? letter(leaves++).toLowerCase() : letter(parents++); while (taken.has(mark));
    node.name = isLeaf ? `leaf ${mark}` : mark;
  }
}
