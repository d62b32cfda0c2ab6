// Positions and moves of the small games, as people type them.

/** @import { Move, SmallGame } from "./game.js" */
import { InputProblem } from "../lib/input-problem.js";
import { quoted } from "../lib/words.js";
import { reachable } from "./game.js";
import { PastLimit } from "./small-games.js";

/** @param {SmallGame} game @param {string} text @returns {{position: string, notes: string[]}} */
export function readPosition(game, text) {
  const position = text.toUpperCase().replace(/[-_]/g, ".").replace(/[/|\s]|:1$/g, "");
  const nim = game.name.startsWith("nim"), sticks = game.name.startsWith("sticks");
  const known = nim
    ? /^\d+(,\d+)*(:2)?$/.test(position)
    : sticks
    ? /^\d+(:2)?$/.test(position)
    : reachable(game).has(position);
  if (!known) throw new InputProblem(`No game reaches ${quoted(text)}.`);
  if (nim && !/^[0-7](,[0-7]){0,3}(:2)?$/.test(position)) {
    throw new PastLimit("The explorer takes up to 4 piles of up to 7 sticks.", game.name, position);
  }
  if (sticks && parseInt(position) > 30) {
    throw new PastLimit("The explorer takes up to 30 sticks.", game.name, position);
  }
  return { position, notes: [] };
}

/** @param {SmallGame} game @param {string} position @param {string} text
 * @returns {{moves: Move[], notes: string[]}} */
export function readMoves(game, position, text) {
  const words = text.match(game.players[0] === "X" ? /[^\s,]/g : /[^\s,]+/g) ?? [];
  const moves = words.map((word, index) => {
    const move = game.moves(position).find((each) => String(each) === word);
    if (!move) throw new InputProblem(`Move ${index + 1}, ${quoted(word)}, is not legal.`);
    position = game.play(position, move);
    return move;
  });
  return { moves, notes: [] };
}

/** The first order of moves that leads to a board of tic-tac-toe, in either form.
 * @param {SmallGame} game @param {string} board */
export function movesTo(game, board) {
  /** @param {string} from @returns {Move[] | undefined} */
  function route(from) {
    if (from === board) return [];
    const mark = game.players[game.toMove(from) - 1];
    for (const square of game.moves(from).filter((each) => board[Number(each) - 1] === mark)) {
      const rest = route(game.play(from, square));
      if (rest) return [square, ...rest];
    }
  }
  return route(game.start()) ?? [];
}
