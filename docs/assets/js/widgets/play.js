// A game against the rule player or the perfect player.

/** @import { BoardGame, Move, SmallGame } from "../games/game.js" */
/** @import { Illustrate } from "../ui/game-review.js" */
/** @import { MakeBoard, MoveWords } from "../ui/boards/board.js" */
import { isOver, moverOf, positionAfter, positionsOf } from "../games/game.js";
import { anyOf } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { resultWords } from "../lib/words.js";
import { squareBoard } from "../ui/boards/squares.js";
import { button, checkbox, controls, enable, menu, statusLine } from "../ui/controls.js";
import { ignoreSecondTaps } from "../ui/double-tap.js";
import { gameReview, losingPly } from "../ui/game-review.js";
import { KeptStore } from "../ui/kept-store.js";

/**
 * @typedef {object} State
 * @property {SmallGame} game
 * @property {string} side the reader's
 * @property {Move[]} moves
 * @property {number | null} picked the square of a piece that the reader is about to move
 * @property {boolean} ratings
 */

/**
 * What a page brings, so that it loads only the boards that it shows.
 * @typedef {object} Setup
 * @property {MakeBoard} [makeBoard] without it, a move is a square
 * @property {SmallGame} [misere] the same game, but the last stick loses
 * @property {Illustrate} [illustrate] draws the choice that lost
 */

const RULE_PLAYER_WORDS = {
  win: "Rule 1: it could win, so it did.",
  block: "Rule 2: it could not win, so it blocked you.",
  free: "Rule 3: nothing to win or block, so it took the first free square.",
};

/**
 * @param {HTMLElement} host
 * @param {SmallGame} usual
 * @param {"rule player" | "perfect player"} opponent
 * @param {Setup} setup
 */
export function playAgainst(host, usual, opponent, setup = {}) {
  const { makeBoard = squareBoard, misere, illustrate } = setup;
  const perfect = opponent === "perfect player", [first, second] = usual.players;
  const sideMenu = menu("You play", (side) => advance({ side, moves: [] }));
  const formMenu = misere &&
    menu("Last stick", (form) => advance({ game: form === "wins" ? usual : misere, moves: [] }));
  const ratingsBox = checkbox("Show ratings", (ratings) => store.update({ ratings }));
  const board = makeBoard(
    usual,
    (move) => advance({ moves: [...store.state.moves, move] }),
    (picked) => store.update({ picked }),
  );
  const undoButton = button("Undo", undo), status = statusLine();
  const key = html("p", { class: "hint" });
  const settings = controls(sideMenu.element, formMenu?.element, perfect && ratingsBox.element);
  const actions = controls(undoButton, button("New game", () => advance({ moves: [] })));
  // A review is tall. It goes last, where it pushes no control away.
  const panel = html("div", {}, actions, key, status);
  const beside = html("div", { class: "beside" }, board.element, panel);
  fill(host, html("div", { class: "match" }, settings, beside));
  ignoreSecondTaps(board.element, actions);
  /** @type {State} */
  const start = { game: usual, side: first, moves: [], picked: null, ratings: false };
  const games = misere ? [usual, misere] : [usual];
  const store = new KeptStore(host.dataset.widget ?? "", start, render, { fixed: () => games });
  // Solved once the page is up, or the first click would have to wait for it.
  for (const game of games) setTimeout(() => game.facts(game.start()));

  /** Makes this change, and the opponent's reply if one is due. @param {Partial<State>} change */
  function advance(change) {
    const { game, side, moves } = { ...store.state, ...change };
    const replies = isReplyDue({ game, side, moves }) ? [reply(game, moves).move] : [];
    store.update({ game, side, moves: [...moves, ...replies], picked: null });
  }

  /** The opponent's move after these, and any rule that it follows. Only tic-tac-toe has those.
   * @param {SmallGame} game @param {Move[]} moves */
  function reply(game, moves) {
    const { best, rulePlayer } = /** @type {BoardGame} */ (game).facts(positionAfter(game, moves));
    if (perfect || !rulePlayer) return { move: anyOf(best), why: "" };
    return { move: rulePlayer.choices[0], why: `${RULE_PLAYER_WORDS[rulePlayer.reason]} ` };
  }

  /** What the opponent has just done, if anything. @param {State} state */
  function replyWords({ game, side, moves }) {
    const earlier = moves.slice(0, -1), mover = moverOf(game, positionAfter(game, earlier));
    if (!moves.length || mover === side) return "";
    const why = perfect ? "" : reply(game, earlier).why;
    return `${mover} ${board.words.did(moves[moves.length - 1])}. ${why}`;
  }

  function undo() {
    advance({ moves: store.state.moves.slice(0, lastOwnPly(store.state)) });
  }

  /** @param {State} state */
  function render(state) {
    const { game, side, moves, picked } = state;
    const now = positionAfter(game, moves), reviewed = perfect && isOver(game, now);
    const rated = state.ratings ? game.moves(now) : [];
    const ratings = new Map(rated.map((move) => [move, game.facts(game.play(now, move)).rating]));
    const losing = reviewed ? moves[losingPly(game, moves)] : undefined;
    board.show({ game, side, moves, picked, ratings, losing });
    sideMenu.show(side, [[first, `${first}, first`], [second, `${second}, second`]]);
    formMenu?.show(game === usual ? "wins" : "loses", [["wins"], ["loses"]]);
    ratingsBox.show(state.ratings);
    key.hidden = !state.ratings;
    refill(key, board.words.key);
    enable(undoButton, lastOwnPly(state) >= 0);
    const outcome = game.outcome(now);
    const verdict = outcome === null ? "Your move." : resultWords(outcome, side === first);
    const news = html("p", {}, replyWords(state), html("strong", {}, verdict));
    refill(status, news, ...reviewed ? gameReview(state, board.words, illustrate) : []);
  }
}

/** @param {Pick<State, "game" | "side" | "moves">} state */
function isReplyDue({ game, side, moves }) {
  const now = positionAfter(game, moves);
  return !isOver(game, now) && moverOf(game, now) !== side;
}

/** The index of the reader's latest move, or −1. @param {State} state */
function lastOwnPly({ game, side, moves }) {
  return positionsOf(game, moves).slice(0, -1).map((each) => moverOf(game, each)).lastIndexOf(side);
}
