// The reasons behind a rating, and behind each step of a search, in words.

/** @import { BoardGame } from "../games/game.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
/** @import { LetteredTree, ViewNode } from "./view-tree.js" */
/** @import { Claim, Search, Step, Window } from "./trace.js" */
import { moverOf, ratingWords } from "../games/game.js";
import { labelOf, openingName } from "../games/numbers/game.js";
import { isLess } from "../lib/values.js";
import { listed, numberText } from "../lib/words.js";

/**
 * The rating rule that rates a node.
 * @param {BoardGame} game @param {LetteredTree} tree @param {ViewNode} node
 */
export function ratingRuleWords(game, tree, { position, children }) {
  const chooser = moverOf(game, position), { ratingRule } = game.facts(position);
  if (!ratingRule) return leafWords(game, position);
  const names = listed(children.map(tree.nameOf));
  const why = {
    "all agree": children.length > 1
      ? `${names} have the same rating`
      : `${names} is its only child`,
    "takes the win": `one of ${names} is a win for ${chooser}`,
    "settles for a tie": `no child is a win for ${chooser}, but one is a tie`,
  };
  return `${chooser} chooses here, and ${why[ratingRule]}. The rule is “${ratingRule}”.`;
}

/** What on its board gives a leaf its rating. @param {BoardGame} game @param {string} position */
function leafWords(game, position) {
  const { rows, highlighted: line } = game.picture(position);
  const seen = line.length
    ? `${rows.flat()[line[0] - 1]} has three in a row, on squares ${listed(line)}`
    : "The board is full, and nobody has three in a row";
  return `${seen}, so this leaf's rating is “${ratingWords(game, game.outcome(position))}”.`;
}

/** @param {Search} search @param {Step} step */
export function stepWords(search, step) {
  const { node, child, known, alpha, beta } = step, heard = search.proved.get(child);
  const seen = `${openingName(child)} is ${heard ? claimWords(heard) : ""}.`;
  if (node.chooser === "chance") return `${seen} ${averageWords(search, node, known)}`;
  const exactly = known?.relation === "=" ? "exactly " : "";
  const proved = known ? `So ${node.name} is ${exactly}${claimWords(known)}.` : "";
  const window = `At ${node.name}, α is now ${numberText(alpha)} and β is ${numberText(beta)}.`;
  return `${seen} ${step.cut.length ? cutWords(step) : proved} ${window}`;
}

/** @param {Search} search @param {TypedNode} node @param {Claim | null} known */
function averageWords({ proved }, node, known) {
  if (!known) {
    return `It counts towards the average at ${node.name}. An average needs every child, ` +
      "so each starts afresh from α = −∞ and β = ∞.";
  }
  const terms = node.children.map((child, index) =>
    `${labelOf(node, index)} × ${numberText(proved.get(child)?.value ?? "")}`
  );
  const sum = terms.length <= 6 ? ` ${terms.join(" + ")} =` : ", weighted by the chances:";
  return `So ${node.name} is the average${sum} ${numberText(known.value)}.`;
}

/** @param {Claim} claim */
function claimWords({ relation, value }) {
  return { "=": "", "≤": "at most ", "≥": "at least " }[relation] + numberText(value);
}

/** @param {Window} window */
export function windowWords({ alpha, beta }) {
  const sign = alpha === beta ? "=" : isLess(alpha, beta) ? "<" : ">";
  return `α = ${numberText(alpha)} and β = ${numberText(beta)}, so α ${sign} β`;
}

/** Why the search skips the rest of a node's children. @param {Step} step */
export function cutWords({ node, cut, alpha, beta }) {
  const max = node.chooser === "MAX";
  const [other, limit, own] = max ? ["MIN", beta, alpha] : ["MAX", alpha, beta];
  const compared = own === limit ? "no better" : "worse";
  const reach = max ? "MAX can get at least" : "MIN can keep the score down to";
  return `At ${node.name}, ${reach} ${numberText(own)}. ` +
    `For ${other} that is ${compared} than the ${numberText(limit)} it is sure of elsewhere, ` +
    `so ${listed(cut.map((child) => child.name))} ${cut.length > 1 ? "are" : "is"} cut.`;
}
