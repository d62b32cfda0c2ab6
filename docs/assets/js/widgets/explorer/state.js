// The explorer's state, and what follows from it.

/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { SmallGame } from "../../games/game.js" */
/** @import { Address } from "./address.js" */
/** @import { Click } from "./clicks.js" */
import { ratingOrder, viewTree } from "../../analysis/view-tree.js";
import { isOver, moverOf, positionAfter, ratingWords } from "../../games/game.js";
import { InputProblem, problemWords } from "../../lib/input-problem.js";
import { counted } from "../../lib/words.js";
import { gameName, queryOf, readAddress, salvage } from "./address.js";
import { clickOn, clicksIn } from "./clicks.js";
import { linkToStudio } from "./hand-over.js";
import { flippedIn, isRatedIn, numbered } from "./ratings.js";

/** @typedef {{words: string, studio: string, inAddress: boolean}} Problem */

/**
 * What the fields hold, which may not have been read yet.
 * @typedef {object} Draft
 * @property {string} name
 * @property {boolean} oBegan
 * @property {string} position
 * @property {string} moves
 * @property {("position" | "moves")[]} typed the fields that changed since they were last read
 */

/**
 * @typedef {object} Extras
 * @property {ViewTree | null} tree none if it is too big
 * @property {Click[]} clicks what `flip` follows from when the tree changes, the latest last
 * @property {ViewNode | null} picked
 * @property {ViewNode | null} announced the node whose rating has just changed
 * @property {Draft} draft
 * @property {Problem | null} problem
 * @property {string[]} notes
 * @property {boolean} printing
 * @property {boolean} moreOpen whether an embedded explorer shows all its buttons
 */

/** @typedef {Address & Extras} State */

const AT_REST = { clicks: [], notes: [], printing: false, moreOpen: false };
export const NOTHING_PICKED = { picked: null, announced: null };

/** What the fields hold for an address. @param {Address} address @returns {Draft} */
export function draftOf({ game, position, moves }) {
  return {
    name: game.name,
    oBegan: game.first === 2,
    position: position === game.start() ? "" : position,
    moves: game.formatMoves(moves),
    typed: [],
  };
}

/** The part of the state that follows from an address. @param {Address} address */
export function showing(address) {
  const tree = viewTree(address.game, address);
  return { ...address, ...NOTHING_PICKED, tree, draft: draftOf(address), problem: null };
}

/** @param {string} search the address's query @returns {State} */
export function stateAt(search) {
  const query = queryOf(search);
  try {
    const { notes, ...address } = readAddress(query), shown = showing(address);
    const nodes = numbered(shown.tree).length, last = Math.max(...address.flip);
    if (nodes && last > nodes) {
      throw new InputProblem(
        `flip names node ${last}, but this tree has only ${counted(nodes, "node")}.`,
      );
    }
    return { ...AT_REST, ...shown, notes, clicks: clicksIn(shown) };
  } catch (error) {
    // The fields hold what the address said, to be put right there.
    const shown = showing(salvage(query)), board = query.get("board");
    /** @type {Draft} */
    const draft = {
      ...shown.draft,
      position: query.get("position") ?? board ?? "",
      moves: board ? "" : query.get("moves") ?? "",
      typed: ["position", "moves"],
    };
    // The studio gets the game that was asked for, which the fields may be unable to show.
    const asked = {
      ...draft,
      name: gameName(query),
      oBegan: /^o$/i.test(query.get("first") ?? ""),
    };
    const problem = { words: problemWords(error), studio: linkToStudio(shown, asked) };
    return { ...AT_REST, ...shown, draft, problem: { ...problem, inAddress: true } };
  }
}

/** Where the explorer stands. Each mode gives the tree another room. @param {State} state */
export function modeOf({ print, present, embed }) {
  if (print) return "paper";
  if (present) return "projector";
  return embed ? "frame" : "page";
}

/** Whether a click on a node goes there, as opposed to changing its rating. @param {State} state */
export function isWalking({ plies, present }) {
  return plies === 1 && !present;
}

/** Whether the buttons that print, save and copy are shown. @param {State} state */
export function offersMore({ embed, moreOpen }) {
  return !embed || moreOpen;
}

/** For what takes work to show, and depends on these parts of the state alone.
 * @param {(keyof State)[]} names @param {(state: State) => void} show */
export function whenChanged(names, show) {
  /** @type {State | undefined} */
  let shown;
  /** @param {State} state */
  return (state) => {
    if (names.some((name) => state[name] !== shown?.[name])) show(shown = state);
  };
}

/** Shows a hidden rating, or hides a shown one. @param {State} state @param {ViewNode} node */
export function flipping(state, node) {
  const { tree, flip, clicks } = state;
  if (!tree) return {};
  const click = clickOn(tree, node, !isRatedIn(state)(node));
  const number = numbered(tree).indexOf(node) + 1, others = flip.filter((each) => each !== number);
  return {
    flip: flip.includes(number) ? others : [...flip, number],
    clicks: [...clicks.filter(({ way }) => way !== click.way), click],
    picked: node,
    announced: node,
  };
}

/** The nodes that Next would reveal and Back would hide, if any. @param {State} state */
export function steps(state) {
  const order = state.tree ? ratingOrder(state.tree) : [], isRated = isRatedIn(state);
  return {
    next: order.find((node) => !isRated(node)),
    back: [...order, ...flippedIn(state)].reverse().find(isRated),
  };
}

/** The position and its tree in words, with no rating that is hidden. @param {State} state */
export function summary(state) {
  const { game, position, moves, tree, plies } = state, now = positionAfter(game, moves, position);
  const turn = isOver(game, now) ? "The game is over" : `${moverOf(game, now)} to move`;
  const rated = tree && isRatedIn(state)(tree.root);
  const verdict = rated ? ` Rating: ${ratingWords(game, game.facts(now).rating)}.` : "";
  const size = tree && plies > 1 ? ` The drawing has ${counted(tree.nodes.length, "node")}.` : "";
  return `Ply ${game.ply(now) || moves.length}: ${game.describe(now)}. ${turn}.${verdict}${size}`;
}

/** What a game's pictures need said about them, if anything. @param {SmallGame} game */
export function legendOf(game) {
  return game.picture(game.start()).kind === "sticks" ? "Dotted sticks have just been taken." : "";
}

/** A node's rating and the reason for it, once its children show theirs.
 * @param {State} state @param {ViewNode} node */
export function announcement(state, node) {
  const { game } = state, { position, children } = node, isRated = isRatedIn(state);
  if (!isRated(node)) return "That rating is hidden.";
  const { rating, ratingRule } = game.facts(position), verdict = ratingWords(game, rating);
  if (!ratingRule) return `The game is over: ${verdict}.`;
  if (!children.length) return `From the whole tree below: ${verdict}.`;
  const mover = moverOf(game, position);
  if (!children.every(isRated)) return `${mover} to move: ${verdict}.`;
  const reason = ratingRule === "all agree" ? "The children all agree" : `${mover} ${ratingRule}`;
  return `${reason}: ${verdict}.`;
}
