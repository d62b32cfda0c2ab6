// A tree as a sheet to rate, or as its key: one page of A4 or Letter.

/** @import { ViewTree } from "../../analysis/view-tree.js" */
/** @import { Tags } from "../../drawing/layouts/whole-tree.js" */
/** @import { State } from "./state.js" */
import { goesOn } from "../../analysis/view-tree.js";
import { bestArrangement, scaleToFit } from "../../drawing/layouts/arrangement.js";
import { BOARD, NOTE_LINE, plainTags, wholeTreeLayout } from "../../drawing/layouts/whole-tree.js";
import { TreeArt } from "../../drawing/tree-art.js";
import { hasSquares, ratingWords } from "../../games/game.js";
import { html, setAttributes } from "../../lib/dom.js";
import { listed, ratingNumeral } from "../../lib/words.js";
import { plainLink } from "./address.js";
import { legendOf } from "./state.js";

// Millimetres under the heading that both A4 and Letter have.
const PORTRAIT = { width: 186, height: 212 }, LANDSCAPE = { width: 255, height: 138 };
// Millimetres to a unit of the drawing. At the least, a board is 11 mm wide and a box 8 mm.
const LEAST_SCALE = 0.23, MOST_SCALE = 0.48;
const BOX_TO_WRITE_IN = { width: 36, height: 24 };
const RULE_LINES = {
  "all agree": ["all agree"],
  "takes the win": ["takes the", "win"],
  "settles for a tie": ["settles for", "a tie"],
};

/** How the tree fits a page, if it does. A sheet is arranged as its key is, which names the rules
 * where there is room. @param {ViewTree} tree */
export function fitOnPaper(tree) {
  const sheetTags = plainTags(tree, BOX_TO_WRITE_IN);
  const fit = fitted(tree, withRules(tree, sheetTags)) ?? fitted(tree, sheetTags);
  return fit && { ...fit, sheetTags };
}

/** The page, unless the tree is too big for one. @param {State} state @param {ViewTree} tree */
export function paper(state, tree) {
  const fit = fitOnPaper(tree), isKey = state.print === "key";
  if (!fit) return null;
  const { arrangement, room, scale, tags, sheetTags } = fit, namesRules = tags !== sheetTags;
  const filled = { width: room.width / scale, height: room.height / scale };
  const layout = wholeTreeLayout(tree, arrangement, isKey ? tags : sheetTags, filled);
  const art = new TreeArt(tree, layout).rate((node) => isKey || !node.children.length).paint();
  const { game, root } = tree, pruned = tree.symmetry ? " ×n: the branch stands for n moves." : "";
  const words = isKey ? answer(tree, namesRules) : task(tree);
  setAttributes(art.element, {
    role: "img",
    "aria-label": `The tree below ${game.describe(root.position)}.`,
    style: `width:calc(${layout.width * scale} * var(--mm))`,
  });
  const way = room === LANDSCAPE ? "landscape" : "portrait";
  const corner = html("span", { class: isKey ? "key" : "name" }, isKey ? "Answer key" : "Name");
  const source = isKey
    ? plainLink({ ...state, ratings: "all", flip: [] })
    : `Root: ${root.position}`;
  return html(
    "div",
    { class: `paper ${way}` },
    // With no margin, a browser has nowhere to print the address, which would lead to the key.
    html("style", {}, `@page { size: ${way}; margin: 0 }`),
    html("header", {}, html("strong", {}, "Rate the tree"), corner),
    html("p", {}, `${game.title}. ${game.goal} ${legendOf(game)}`),
    html("p", {}, words + pruned),
    html("div", {}, art.element),
    html("footer", {}, source),
  );
}

/** @param {ViewTree} tree @param {Tags} tags */
function fitted(tree, tags) {
  const narrowest = Math.min(BOARD, tags.size.width); // a few sticks need no square card
  const [best] = [PORTRAIT, LANDSCAPE].map((room) => {
    /** @param {typeof room} size */
    const scaleOf = (size) => Math.min(MOST_SCALE, scaleToFit(size, room));
    /** @param {typeof room} size */
    const worthOf = (size) => scaleOf(size) < LEAST_SCALE ? 0 : scaleOf(size);
    const found = bestArrangement(tree, tags.size, [BOARD], worthOf, narrowest);
    const worth = found.worth * (room === PORTRAIT ? 1 : 0.85);
    return { arrangement: found.arrangement, room, tags, scale: scaleOf(found.size), worth };
  }).sort((one, other) => other.worth - one.worth);
  return best.worth ? best : null;
}

/** @param {ViewTree} tree @param {Tags} tags @returns {Tags} */
function withRules({ game }, tags) {
  return {
    badge: { ...tags.badge, height: 18 },
    size: { width: 50, height: tags.size.height - 6 + 2 * NOTE_LINE + 2 },
    notesOf(node) {
      const rule = node.children.length ? game.facts(node.position).ratingRule : null;
      return [...tags.notesOf(node), ...(rule ? RULE_LINES[rule] : [])];
    },
  };
}

/** @param {ViewTree} tree */
function task(tree) {
  const [first, second] = tree.game.players;
  const stops = tree.nodes.some((node) => goesOn(tree, node));
  const given = stops
    ? "Where the drawing stops, the rating is given: it comes from the whole tree below."
    : "The finished games are rated for you.";
  const tie = hasSquares(tree.game) ? ", zero for a tie" : ""; // the other games have none
  return `Write a rating in every box: plus one if ${first} wins, minus one if ${second} wins` +
    `${tie}. ${given} Rate each parent from its children: the player to move there picks ` +
    "the child that is best for them.";
}

/** @param {ViewTree} tree @param {boolean} namesRules */
function answer({ game, root }, namesRules) {
  const { rating, best } = game.facts(root.position);
  const moves = best.length === game.moves(root.position).length && best.length > 1
    ? "Every move is as good as another."
    : `Best: ${listed(best.map(game.describeMove), "or")}.`;
  const rules = namesRules ? " Each parent names the rule that rates it." : "";
  return `The root is rated ${ratingNumeral(rating)}: ${ratingWords(game, rating)}. ` +
    `${moves}${rules} Bold arrows are best moves.`;
}
