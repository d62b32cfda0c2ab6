// Number trees and alpha-beta: the one search that the browser runs. Tests hold it to Python's.

/**
 * @typedef {object} NumberNode
 * @property {string} name a letter, or "leaf c"
 * @property {number} ply
 * @property {boolean} max whether MAX chooses here
 * @property {number} value of a leaf
 * @property {NumberNode[]} children
 */
/** @typedef {{relation: "=" | "≤" | "≥", value: number}} Estimate */
/** @typedef {"cut" | "keep"} Equal */
/**
 * A moment of the search, just after `node` has heard from `child`.
 * @typedef {object} SearchStep
 * @property {NumberNode} node
 * @property {NumberNode} child
 * @property {Estimate | null} known what is proved about `node` so far
 * @property {NumberNode[]} cut the children that it now skips
 * @property {number} alpha
 * @property {number} beta
 */

const MOST_LEAVES = 64, DEEPEST = 12;

/** Reads what the command line reads; ":2" at the end puts MIN at the root. @param {string} text */
function readNumberTree(text) {
  const [body, player = "1", ...rest] = text.replace(/[−–]/g, "-").split(":");
  if (rest.length || !["1", "2"].includes(player.trim())) {
    throw new InputProblem("After the tree there can only be :2, which puts MIN at the root.");
  }
  if (/\d,\d+(\s*;\s*|, +| +)[-+]?\d+,\d/.test(body)) {
    throw new InputProblem("Those commas could be decimal commas. Use a point for decimals.");
  }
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
function writeNumberTree(root) {
  /** @param {NumberNode} node @returns {string} */
  const write = (node) =>
    node.children.length
      ? `[${node.children.map(write).join(",")}]`
      : String(node.value).replace("Infinity", "inf");
  return write(root) + (root.max ? "" : ":2");
}

/** @param {number} value */
function numberText(value) {
  return String(value).replace("Infinity", "∞").replace("-", "−");
}

/** @param {Estimate} estimate */
function estimateText({ relation, value }) {
  return (relation === "=" ? "" : `${relation} `) + numberText(value);
}

/** Left to right, from an infinite window. @param {NumberNode} root @param {Equal} equal */
function alphaBeta(root, equal) {
  /** @type {Map<NumberNode, Estimate>} every node that is visited */
  const estimates = new Map();
  /** @type {SearchStep[]} */
  const steps = [];
  /**
   * The true value lies between `low` and `high`, whatever the unseen leaves hold.
   * @param {NumberNode} node @param {number} alpha @param {number} beta
   * @returns {{value: number, low: number, high: number}}
   */
  function visit(node, alpha, beta) {
    if (!node.children.length) {
      estimates.set(node, { relation: "=", value: node.value });
      return { value: node.value, low: node.value, high: node.value };
    }
    const better = node.max ? Math.max : Math.min, worst = node.max ? -Infinity : Infinity;
    let value = worst, low = worst, high = worst;
    for (const [index, child] of node.children.entries()) {
      const found = visit(child, alpha, beta), rest = node.children.slice(index + 1);
      [value, low, high] = [
        better(value, found.value),
        better(low, found.low),
        better(high, found.high),
      ];
      if (node.max) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      const limit = node.max ? beta : alpha;
      const beyond = value === limit ? equal === "cut" : better(value, limit) === value;
      if (rest.length && !beyond) {
        const proved = node.max ? low : high;
        /** @type {Estimate} */
        const known = { relation: node.max ? "≥" : "≤", value: proved };
        steps.push({ node, child, known: proved === worst ? null : known, cut: [], alpha, beta });
        continue;
      }
      if (rest.length) [low, high] = node.max ? [low, Infinity] : [-Infinity, high];
      /** @type {Estimate} */
      const known = { relation: low === high ? "=" : value === low ? "≥" : "≤", value };
      estimates.set(node, known);
      steps.push({ node, child, known, cut: rest, alpha, beta });
      break;
    }
    return { value, low, high };
  }
  visit(root, -Infinity, Infinity);
  return { estimates, steps };
}

/** Three plies and twelve leaves, with a few cuts to find. @param {number} seed */
function seededNumberTree(seed) {
  let state = seed % 2147483646 + 1;
  const leaf = () => (state = state * 48271 % 2147483647) % 15 + 1;
  const pair = () => [leaf(), leaf()];
  while (true) {
    const root = readNumberTree(JSON.stringify([0, 1, 2].map(() => [pair(), pair()])));
    const cut = walk(root).length - alphaBeta(root, "cut").estimates.size;
    if (cut >= 4 && cut <= 7) return root;
  }
}
