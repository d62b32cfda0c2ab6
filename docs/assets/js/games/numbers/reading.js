// Reading a number tree in plain brackets, with names, labels and chance:
//   tree = node [":2"]
//   node = [LABEL ":"] [NAME "="] (NUMBER | [KIND or NAME] "[" node, … "]")
// Python reads much more, so the page offers any other text to the studio. Whatever is accepted
// here, Python reads in the same way, and a test holds us to that.

/** @import { Fraction } from "../../lib/values.js" */
/** @import { Chooser, TypedNode } from "./game.js" */
import { leavesOf, walk } from "../../analysis/tree.js";
import { InputProblem } from "../../lib/input-problem.js";
import { exactly, fractionText, readValue, sum } from "../../lib/values.js";
import { grouped, letter, quoted } from "../../lib/words.js";
import { inPlainBrackets } from "./plain-brackets.js";

const MOST_LEAVES = 64, MOST_PLIES = 12, MOST_CHARACTERS = 10_000;
const EXAMPLE = "This page reads plain brackets, like [[3,12,8],[2,4,6]].";
/** @type {Map<string, Chooser>} */
const KINDS = new Map([["max", "MAX"], ["min", "MIN"], ["chance", "chance"]]);

const IN_QUOTES = /'(?:[^'\\]|\\['\\])+'|"[^"\\]+"/.source;
const WORD = String.raw`(?!\.\D)[\p{L}\p{N}_./%+-]+|${IN_QUOTES}`;
// Right before a bracket, a number would be an estimate.
const FIRST_WORD = String.raw`\p{L}[\p{L}\p{N}_]*|${IN_QUOTES}`;
// A leaf, or a parent as far as its opening bracket. It matches any text, if only as an empty leaf.
const NODE_START = RegExp(
  String.raw`^\s*(?:(?<label>${WORD})\s*:\s*)?(?:(?<name>${WORD})\s*=\s*)?` +
    String.raw`(?:(?<word>${FIRST_WORD})?\[|(?<leaf>[^\s,[\]]*))`,
  "u",
);
const CHANCE = /^(\d{1,15}\/[1-9]\d{0,14}|(\d{1,15}|\d{0,15}\.\d{1,20})%?)$/;
// The 000 of 1,000 and the whole of 1.000 may be thousands, and the .5 of [.5 ] a label of
// LaTeX's qtree. Fractions and very long numbers are left to Python too.
const DOUBTFUL_NUMBER = /^-?(0\d|[1-9]\d*\.\d\d0$)|^\.|\/|.{30}/;

// Names and labels that are left to Python, to which they may be more than a name.
const DOUBTFUL_WORDS = [
  /m[aá]x|m[ií]n|chanc|natur|avg|average|mean|exp|rand|stoch|azar|hasard|zufall|al[eé]a/i, // who
  /[.,/⁄∕] *\d|%|per *cent|frac|\d +(in|out)/i, // a chance
  /^[-+]?(inf|infinity)$/i, // an estimate
  /[\p{C}‘’“”„]|^\s*$|.{101}/u, // not to be printed as it is
];

/** The tree that a text stands for.
 * @param {string} typed @param {string} shape the children on each level, if it is a flat list */
export function readNumberTree(typed, shape = "") {
  if (typed.length > MOST_CHARACTERS) {
    throw new InputProblem(`This page takes up to ${grouped(MOST_CHARACTERS)} characters.`);
  }
  const [, body, turn] = typed.match(/^(.*?)(?:: *([12])\s*)?$/s) ?? [];
  const reader = new Reader(inPlainBrackets(body, shape)), first = turn === "2" ? "MIN" : "MAX";
  const root = reader.node(first, 0);
  if (reader.rest.trim()) throw reader.problem("follows the end of the tree");
  if (root.typed.label || !root.children.length) throw new InputProblem(EXAMPLE);
  if (turn && root.player !== first) {
    throw new InputProblem(`The root is ${root.player}, but the tree ends in :${turn}.`);
  }
  if (leavesOf(root).length > MOST_LEAVES) {
    throw new InputProblem(`This page takes up to ${MOST_LEAVES} leaves.`);
  }
  nameEveryNode(root);
  return root;
}

/** Takes nodes off the front of a text. */
class Reader {
  /** @param {string} text */
  constructor(text) {
    this.rest = text;
  }

  /** Takes what the pattern matches, if anything. @param {RegExp} pattern begins with ^ */
  take(pattern) {
    const match = this.rest.match(pattern);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  /** An error that quotes the text at which the reader has stopped. @param {string} fault */
  problem(fault) {
    const rest = this.rest.trim();
    const words = rest ? `${quoted(rest)} ${fault}` : "The tree lacks a closing ]";
    return new InputProblem(`${words}. ${EXAMPLE}`);
  }

  /**
   * @param {"MAX" | "MIN"} turn who chooses, unless the node says otherwise @param {number} ply
   * @returns {TypedNode}
   */
  node(turn, ply) {
    if (ply > MOST_PLIES) throw new InputProblem(`This page takes up to ${MOST_PLIES} plies.`);
    const { label = "", name = "", word = "", leaf } = this.take(NODE_START)?.groups ?? {};
    if (leaf === "") throw this.problem("lacks a number at its start");
    const kind = KINDS.get(word.toLowerCase()) ?? null;
    if (name && word && !kind) throw new InputProblem(`${quoted(word)} is not max, min or chance.`);
    const chooser = kind ?? turn, player = chooser === "chance" ? turn : chooser;
    const opponent = player === "MAX" ? "MIN" : "MAX";
    const children = leaf ? [] : this.children(kind === "chance" ? player : opponent, ply + 1);
    const chances = kind === "chance" ? chancesOf(children) : [];
    if (kind !== "chance") { // then the labels name moves
      for (const { typed } of children) typed.label = readWord(typed.label);
    }
    const typed = { label, name: readWord(kind ? name : name || word), kind };
    const value = leaf ? readLeaf(leaf) : NaN;
    return { name: typed.name, ply, chooser, player, value, children, chances, typed };
  }

  /** The nodes up to the closing bracket. @param {"MAX" | "MIN"} turn @param {number} ply */
  children(turn, ply) {
    const children = [this.node(turn, ply)];
    while (!this.take(/^\s*(,\s*)?\]/)) {
      if (!this.take(/^\s*,/)) throw this.problem("lacks a comma before it");
      children.push(this.node(turn, ply));
    }
    return children;
  }
}

/** @param {string} text */
function readLeaf(text) {
  const value = DOUBTFUL_NUMBER.test(text) ? null : readValue(text);
  if (typeof value === "number") return value;
  throw new InputProblem(`${quoted(text)} is not a number like 3 or -0.5. ${EXAMPLE}`);
}

/** A name or a label, without its quotes. It may be empty. @param {string} text */
function readWord(text) {
  const word = text.replace(/^['"](.*)['"]$/s, "$1").replace(/\\(.)/g, "$1");
  if (word && DOUBTFUL_WORDS.some((pattern) => pattern.test(word.normalize("NFKC")))) {
    throw new InputProblem(
      `On this page, ${quoted(word)} cannot be a name or a label. Write who chooses like ` +
        "min[3,5] or chance[1/4:3, 3/4:9], and with a name like C=chance[3,9].",
    );
  }
  return word.trim().replace(/\s+/g, " ");
}

/** The chances that the labels give; without labels, they are equal.
 * @param {TypedNode[]} children @returns {Fraction[]} */
function chancesOf(children) {
  const labels = children.map((child) => child.typed.label);
  if (!labels.some(Boolean) && !mayHoldChances(children)) {
    return labels.map(() => [1n, BigInt(labels.length)]);
  }
  if (!labels.every((label) => CHANCE.test(label))) {
    throw new InputProblem("Give every branch of chance a label like 1/6, 0.25 or 25%, or none.");
  }
  const chances = labels.map(exactly), total = fractionText(sum(chances));
  if (total === "1") return chances;
  throw new InputProblem(
    `The chances ${quoted(labels.join(", "))} add up to ${total}, not 1. ` +
      "Change them; a fraction such as 1/3 is exact.",
  );
}

/** Whether every other leaf could be a chance, as in chance[[0.5,3],[0.5,9]].
 * @param {TypedNode[]} children */
function mayHoldChances(children) {
  const leaves = children.flatMap((child) => child.children.length ? child.children : child);
  return [0, 1].some((parity) => {
    const values = leaves.filter((_, index) => index % 2 === parity).map((leaf) => leaf.value);
    const total = values.reduce((before, value) => before + value, 0);
    return values.every((value) => 0 < value && value < 1) && Math.abs(total - 1) < 1e-9;
  });
}

/** The widgets speak of nodes by name, so each needs its own. Those that have none get the letters
 * that are free, in the order of the search. @param {TypedNode} root */
function nameEveryNode(root) {
  const names = walk(root).map((node) => node.name).filter(Boolean);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new InputProblem(`The name ${quoted(twice)} is used twice. Rename one of them.`);
  const taken = new Set(names.map((name) => name.replace(/^leaf /, "")));
  let parents = 0, leaves = 0;
  for (const node of walk(root).filter((each) => !each.name)) {
    const isLeaf = !node.children.length;
    let mark;
    do mark = isLeaf ? letter(leaves++).toLowerCase() : letter(parents++); while (taken.has(mark));
    node.name = isLeaf ? `leaf ${mark}` : mark;
  }
}
