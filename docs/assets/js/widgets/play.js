// A game against the rule player or the perfect player.

/** @import { BoardGame } from "../games/game.js" */
import { BADGE, badgeArt, shifted } from "../drawing/art.js";
import { positionArt, squareCentre, squareFrameArt } from "../drawing/boards.js";
import { isOver, moverOf, positionAfter, ratingWords } from "../games/game.js";
import { anyOf } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button, checkbox, controls, enable, menu, statusLine } from "../ui/controls.js";
import { explorerLink } from "../ui/explorer-link.js";
import { PlayBoard } from "../ui/play-board.js";
import { Store } from "../ui/store.js";

/** @typedef {{side: string, moves: number[], ratings: boolean}} State `side` is the reader's */

const SIZE = 204;
const RULE_PLAYER_WORDS = {
  win: "Rule 1: it could win, so it did.",
  block: "Rule 2: it could not win, so it blocked you.",
  free: "Rule 3: nothing to win or block, so it took the first free square.",
};

/**
 * @param {HTMLElement} host
 * @param {BoardGame} game
 * @param {"rule player" | "perfect player"} opponent
 */
export function playAgainst(host, game, opponent) {
  const perfect = opponent === "perfect player", [first, second] = game.players;
  const sideMenu = menu("You play", (side) => advance(side, []));
  const ratingsBox = checkbox("Show ratings", (ratings) => store.update({ ratings }));
  const board = new PlayBoard(
    game.picture(game.start()),
    (move) => advance(store.state.side, [...store.state.moves, move]),
  );
  const undoButton = button("Undo", undo), status = statusLine();
  const keyWords = `If you play there: +1 ${first} wins, 0 tie, −1 ${second} wins.`;
  const key = html("p", { class: "hint" }, keyWords);
  const settings = controls(sideMenu.element, perfect && ratingsBox.element);
  const actions = controls(undoButton, button("New game", () => advance(store.state.side, [])));
  const panel = html("div", {}, settings, key, status, actions);
  fill(host, html("div", { class: "beside" }, board.element, panel));
  const store = new Store({ side: first, moves: [], ratings: false }, render);

  /** Goes to these moves, and the opponent's reply if one is due.
   * @param {string} side @param {number[]} moves */
  function advance(side, moves) {
    const now = positionAfter(game, moves), { best, rulePlayer } = game.facts(now);
    if (isOver(game, now) || moverOf(game, now) === side) return store.update({ side, moves });
    const reply = perfect || !rulePlayer ? anyOf(best) : rulePlayer.choices[0];
    store.update({ side, moves: [...moves, reply] });
  }

  function undo() {
    store.update({ moves: store.state.moves.slice(0, lastOwnPly(game, store.state)) });
  }

  /** @param {State} state */
  function render(state) {
    const { side, moves, ratings } = state;
    const now = positionAfter(game, moves), picture = game.picture(now), over = isOver(game, now);
    const open = game.moves(now), rated = ratings ? open : [];
    /** @param {number} move */
    const ratingAfter = (move) => game.facts(game.play(now, move)).rating;
    const badges = rated.map((move) => {
      const [x, y] = squareCentre(picture, move, SIZE);
      return shifted(badgeArt(ratingAfter(move)), x - BADGE.width / 2, y - BADGE.height / 2);
    });
    const losing = perfect && over ? moves[losingPly(game, moves)] : undefined;
    const frame = losing ? [squareFrameArt(picture, losing, SIZE)] : [];
    board.show(SIZE, positionArt(picture, SIZE, moves.at(-1)), ...badges, ...frame);
    board.label(picture, open, (move) => {
      if (move === losing) return ", the losing move";
      return rated.includes(move) ? `, ${ratingWords(game, ratingAfter(move))}` : "";
    });
    sideMenu.show(side, [[first, `${first}, first`], [second, `${second}, second`]]);
    ratingsBox.show(ratings);
    key.hidden = !ratings;
    enable(undoButton, lastOwnPly(game, state) >= 0);
    const verdict = html("strong", {}, verdictWords(game, now, side));
    const news = html("p", {}, replyWords(game, state, !perfect), verdict);
    refill(status, news, perfect && over && review(game, moves));
  }
}

/** The index of the reader's latest move, or −1. @param {BoardGame} game @param {State} state */
function lastOwnPly(game, { side, moves }) {
  const movers = moves.map((_, ply) => moverOf(game, positionAfter(game, moves.slice(0, ply))));
  return movers.lastIndexOf(side);
}

/** @param {BoardGame} game @param {State} state @param {boolean} byRulePlayer */
function replyWords(game, { side, moves }, byRulePlayer) {
  const before = positionAfter(game, moves.slice(0, -1)), mover = moverOf(game, before);
  if (!moves.length || mover === side) return "";
  const { rulePlayer } = game.facts(before);
  const why = byRulePlayer && rulePlayer ? `${RULE_PLAYER_WORDS[rulePlayer.reason]} ` : "";
  return `${mover} took square ${moves.at(-1)}. ${why}`;
}

/** @param {BoardGame} game @param {string} position @param {string} side */
function verdictWords(game, position, side) {
  const outcome = game.outcome(position);
  if (outcome === null) return "Your move.";
  if (outcome === 0) return "It is a tie.";
  return (outcome > 0) === (side === game.players[0]) ? "You win!" : "You lose.";
}

/** The index of the move that gave up the tie, or −1.
 * @param {BoardGame} game @param {number[]} moves */
function losingPly(game, moves) {
  return moves.findIndex((_, ply) =>
    game.facts(positionAfter(game, moves.slice(0, ply + 1))).rating
  );
}

/** Where a game against the perfect player was lost. @param {BoardGame} game @param {number[]} moves */
function review(game, moves) {
  /** @param {number} plies */
  const factsAfter = (plies) => game.facts(positionAfter(game, moves.slice(0, plies)));
  /** @param {number} plies @param {string} text */
  const link = (plies, text) =>
    html("a", { href: explorerLink(game, { moves: moves.slice(0, plies) }) }, text);
  const ply = losingPly(game, moves);
  if (ply < 0) {
    const words = "The rating never changed: you made no mistake. ";
    return html("p", {}, words, link(moves.length, "See the game in the explorer"));
  }
  const end = ratingWords(game, factsAfter(moves.length).rating);
  const safe = listed(factsAfter(ply).best, "or");
  const words = `The rating changed from a tie to “${end}” on ply ${ply + 1}, ` +
    `when you took square ${moves[ply]}. Square ${safe} would have kept the tie. ` +
    "The losing move has a dashed frame. ";
  return html("p", {}, words, link(ply, "See that choice in the explorer"));
}
