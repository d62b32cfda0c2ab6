// Number trees as text. Tests hold the reader to Python's.

/** @import { NumberNode } from "./numbers.js" */
import { InputProblem } from "../lib/input-problem.js";
import { letter, quoted } from "../lib/words.js";
import { flatListDoubts, refuseDecimalCommas, separatorDoubts } from "./number-doubts.js";

const MOST_LEAVES = 64, DEEPEST = 12;

/** Reads what the command line reads; ":2" at the end puts MIN at the root. @param {string} text */
export function readNumberTree(text) {
  const [body, player = "1", ...rest] = tidy(text).split(":");
  if (rest.length || !["1", "2"].includes(player.trim())) {
    throw new InputProblem("After the tree there can only be :2, which puts MIN at the root.");
  }
  refuseDecimalCommas(body);
  const tokens = body.match(/[[\](){},;]|[^\s[\](){},;]+/g) ?? [];
  if (!"[({".includes(tokens[0] ?? "none")) {
    throw new InputProblem("A tree starts with a bracket, like [[3,12,8],[2,4,6]].");
  }
  let next = 0, leaves = 0, parents = 0;
  /** @param {number} ply @returns {NumberNode} */
  function read(ply) {
    const token = tokens[next++], max = (ply % 2 === 0) === (player.trim() === "1");
    const closer = "])}"["[({".indexOf(token)];
    if (!closer) {
      if (++leaves > MOST_LEAVES) {
        throw new InputProblem(`This page takes up to ${MOST_LEAVES} leaves. Use gametree search.`);
      }
      return {
        name: `leaf ${letter(leaves - 1).toLowerCase()}`,
        ply,
        max,
        value: readLeaf(token),
        children: [],
      };
    }
    if (ply === DEEPEST) {
      throw new InputProblem(`This page takes up to ${DEEPEST} plies. Use gametree search.`);
    }
    /** @type {NumberNode} */
    const node = { name: letter(parents++), ply, max, value: NaN, children: [] };
    while (tokens[next] !== closer) {
      if (next >= tokens.length) throw new InputProblem(`A closing ${closer} is missing.`);
      node.children.push(read(ply + 1));
      if (tokens[next] === "," || tokens[next] === ";") next++;
    }
    next++;
    if (!node.children.length) throw new InputProblem("One pair of brackets is empty.");
    return node;
  }
  const root = read(0);
  if (tokens.slice(next).join("").replace(/^[,;]$/, "")) {
    throw new InputProblem("Something follows the last bracket. One pair must enclose the tree.");
  }
  return root;
}

/** The tree, and how it was read where there is another way. @param {string} text */
export function readWithDoubts(text) {
  const root = readNumberTree(text);
  return { root, doubts: [...separatorDoubts(tidy(text)), ...flatListDoubts(root)] };
}

/** Undoes what editors add: other dashes and spaces, and full-width forms. @param {string} text */
function tidy(text) {
  return text.replace(/[−–]/g, "-").replace(/[\u200b\u200e\u200f\ufeff]/g, "")
    .replace(/[\xa0\u2009\u202f\u3000\uff01-\uff5e]/g, (form) => form.normalize("NFKC"));
}

/** @param {string} token */
function readLeaf(token) {
  if ("])}".includes(token)) throw new InputProblem(`A ${token} has no partner.`);
  if (",;".includes(token)) {
    throw new InputProblem(`A number is missing before a ${quoted(token)}.`);
  }
  if (/^[-+]?(inf|infinity|∞)$/i.test(token)) return token[0] === "-" ? -Infinity : Infinity;
  const parts = token.match(/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i);
  if (!parts) throw new InputProblem(`${quoted(token)} is not a number.`);
  if (parts[1].replace(".", "").replace(/^0+|0+$/g, "").length > 15) {
    throw new InputProblem(`${quoted(token)} has more than 15 digits.`);
  }
  return Number(token) || 0; // no minus zero
}

/** @param {NumberNode} root */
export function writeNumberTree(root) {
  /** @param {NumberNode} node @returns {string} */
  const write = (node) =>
    node.children.length
      ? `[${node.children.map(write).join(",")}]`
      : String(node.value).replace("Infinity", "inf");
  return write(root) + (root.max ? "" : ":2");
}
