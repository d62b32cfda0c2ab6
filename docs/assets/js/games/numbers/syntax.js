// The grammar of a number tree. It gives a draft, whose names and chances are not checked yet.
//   node = [LABEL ":"] [NAME "="] (NUMBER | [KIND] "[" node, … "]")

/** @import { Chooser } from "./game.js" */
import { InputProblem } from "../../lib/input-problem.js";
import { readValue } from "../../lib/values.js";
import { quoted } from "../../lib/words.js";

/**
 * With neither `value` nor `children`, it only refers to its `name`.
 * @typedef {object} Draft
 * @property {string} where
 * @property {string} label
 * @property {string} name
 * @property {Chooser | null} kind
 * @property {number | null} value
 * @property {Draft[]} children
 * @property {string} [opener]
 * @property {boolean} [quotedLabel]
 */

export const EXAMPLE = "Write a tree like [[3,12,8],[2,4,6]].";
export const DEEPEST = 12;
export const TOO_DEEP = `This page takes up to ${DEEPEST} plies.`;
const LONGEST_NAME = 100;
const TOKEN = /[[\](){},;:=@]|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s[\](){},;:=@]+/gs;
const CALL = /^(\w+(\.\w+)+|array|tensor|list|tuple|float|int|Fraction|Decimal)$/;
const CLOSERS = new Map([["[", "]"], ["(", ")"], ["{", "}"]]);
/** @type {Map<string, Chooser>} */
const KINDS = new Map([["max", "MAX"], ["min", "MIN"], ["chance", "chance"]]);

/** @param {string} where @returns {Draft} */
export function blankDraft(where) {
  return { where, label: "", name: "", kind: null, value: null, children: [] };
}

/** The tree that the text begins with, and the text after it. @param {string} text */
export function readDraft(text) {
  const reader = new Reader(text);
  if (!reader.token) throw new InputProblem(`There is no tree. ${EXAMPLE}`);
  const draft = reader.node(0);
  while (reader.isAt(",;")) reader.take();
  if (reader.isAt("])}")) throw reader.unpartnered();
  if (reader.token && !reader.isAt(":@")) {
    throw new InputProblem(
      `One pair of brackets must enclose the tree, but more follows ${reader.where}. ${EXAMPLE}`,
    );
  }
  return { draft, rest: text.slice(reader.place(0)) };
}

/** Only the leaves and the signs between them, for the checks on separators.
 * @param {string} text */
export function withoutWords(text) {
  return text.replace(TOKEN, (word) => /^['"]/.test(word) ? "x" : word)
    .replace(/[^\s[\](){},;:=@]+(?=\s*[:=])/g, "x");
}

/** With x for what is in quotes, unless that is one plain word. @param {string} text */
export function withoutQuotes(text) {
  return text.replace(
    TOKEN,
    (word) => /^['"]/.test(word) ? word.match(/^.([a-z]+).$/is)?.[1] ?? "x" : word,
  );
}

class Reader {
  /** @param {string} text */
  constructor(text) {
    this.matches = [...text.matchAll(TOKEN)];
    this.end = text.length;
    this.index = 0;
  }

  get token() {
    return this.matches[this.index]?.[0] ?? "";
  }

  get next() {
    return this.matches[this.index + 1]?.[0] ?? "";
  }

  get where() {
    return `at character ${this.place(0) + 1}`;
  }

  get isAtWord() {
    return this.token !== "" && !this.isAt("[](){},;:=@");
  }

  /** @param {number} ahead in tokens */
  place(ahead) {
    return this.matches[this.index + ahead]?.index ?? this.end;
  }

  /** @param {string} signs */
  isAt(signs) {
    return this.token.length === 1 && signs.includes(this.token);
  }

  take() {
    return this.matches[this.index++][0];
  }

  unpartnered() {
    return new InputProblem(`The ${this.token} ${this.where} has no partner. ${EXAMPLE}`);
  }

  /** @param {number} depth @returns {Draft} */
  node(depth, opensRoundList = false) {
    const draft = blankDraft(this.where);
    if (this.next === ":" && this.isAtWord) {
      draft.quotedLabel = /^['"]/.test(this.token);
      draft.label = this.word();
      this.take();
    }
    if (this.next === "=" && this.isAtWord) {
      draft.name = this.word();
      this.take();
    }
    if (this.isAtWord) {
      draft.value = this.number();
      if (draft.value !== null) return draft;
      this.nameOrKind(draft, opensRoundList);
      if (!CLOSERS.has(this.token)) return draft;
    }
    if (!CLOSERS.has(this.token)) {
      throw new InputProblem(`A number is missing ${this.where}. ${EXAMPLE}`);
    }
    const opener = this.token, children = this.children(depth + 1), [only] = children;
    const isCall = opener === "(" && (draft.name || draft.kind) && children.length === 1;
    if (isCall && only.opener === "[" && !(only.label || only.name || only.kind)) {
      throw new InputProblem(
        `The node ${draft.where} has two pairs of brackets, which would add a level. ` +
          "Use one, like max[3,5].",
      );
    }
    return { ...draft, opener, children };
  }

  /** @param {Draft} draft @param {boolean} opensRoundList */
  nameOrKind(draft, opensRoundList) {
    const word = `${quoted(this.token)} ${this.where}`, beforeList = CLOSERS.has(this.next);
    const apart = this.place(1) > this.place(0) + this.token.length;
    if (!/^[\p{L}'"]/u.test(this.token)) { // more likely a slip, as in -[2,4]
      throw new InputProblem(`${quoted(this.token)} is not a number, ${this.where}. ${EXAMPLE}`);
    }
    if (this.next === "(" && !apart && CALL.test(this.token)) {
      throw new InputProblem(`${word} is a program's call, not a node. ${EXAMPLE}`);
    }
    if (beforeList && apart && opensRoundList) { // as in Lisp, where it names the outer list
      throw new InputProblem(
        `${word} could belong to either list. ` +
          "Write it right before its own bracket, like A[3,4] or min[3,4].",
      );
    }
    draft.kind = beforeList && KINDS.get(this.token.toLowerCase()) || null;
    if (draft.kind) this.take();
    else if (!draft.name) draft.name = this.word();
    else {
      const cure = beforeList ? "max, min or chance" : "a number";
      throw new InputProblem(`${word} is not ${cure}. ${EXAMPLE}`);
    }
  }

  /** @param {number} depth */
  children(depth) {
    if (depth > DEEPEST + 1) throw new InputProblem(TOO_DEEP); // one more for a dictionary's own
    const opener = this.take(), closer = CLOSERS.get(opener), children = [];
    while (this.token && !this.isAt("])}")) {
      children.push(this.node(depth, opener === "(" && !children.length));
      if (this.isAt(",;")) this.take();
    }
    if (!this.token) throw new InputProblem(`The tree lacks a closing ${closer}. ${EXAMPLE}`);
    if (this.token !== closer) throw this.unpartnered();
    if (!children.length) {
      throw new InputProblem(`The list that ends ${this.where} is empty. ${EXAMPLE}`);
    }
    this.take();
    return children;
  }

  word() {
    const { where } = this;
    let word = this.take();
    if (/^['"]/.test(word)) {
      if (word.length < 2 || word.at(-1) !== word[0]) {
        throw new InputProblem(`The quotation mark ${where} has no partner. Close it.`);
      }
      word = word.slice(1, -1).replace(/\\([\\'"])/g, "$1");
    }
    word = word.trim().replace(/\s+/g, " ");
    if (word && [...word].length <= LONGEST_NAME && !/\p{C}/u.test(word)) return word;
    throw new InputProblem(
      `${quoted(word)} ${where} cannot be a name or a label. ` +
        `Use 1 to ${LONGEST_NAME} characters that can be printed.`,
    );
  }

  /** Takes the token only if it is a number. */
  number() {
    const { token, where } = this;
    const value = token.includes("/") || token.length > 400
      ? null
      : readValue(token.replaceAll("–", "-"));
    if (typeof value === "string") {
      throw new InputProblem(
        `${quoted(token)} ${where} cannot be kept exactly. Use at most 15 digits, or inf.`,
      );
    }
    if (value !== null) this.take();
    return value;
  }
}
