// Tic-tac-toe, with what the story's widgets need beyond its rules.

/** @import { BoardGame, RulePlayer } from "./game.js" */
import { SYMMETRIES } from "constants";
import { reachable } from "./game.js";
import { imageOf, threeInARow, withMark } from "./three-in-a-row.js";

const GAME = threeInARow(false, 1), { moves, outcome } = GAME;

/** @type {BoardGame} */
export const TICTACTOE = {
  ...GAME,
  withMark,
  symmetries: SYMMETRIES.map(({ name, sources }) => (
    { name, image: (board) => imageOf(board, sources) }
  )),
  get classes() {
    return [...reachable(GAME, GAME.canonical)].sort();
  },
  facts: (board) => ({ ...GAME.facts(board), rulePlayer: rulePlayer(board) }),
};

/** Win if you can, otherwise block, otherwise move anywhere.
 * @param {string} board @returns {RulePlayer | null} */
function rulePlayer(board) {
  const free = moves(board), [own, other] = GAME.toMove(board) === 1 ? "XO" : "OX";
  /** @param {string} mark */
  const completing = (mark) => free.filter((square) => outcome(withMark(board, square, mark)));
  const wins = completing(own), blocks = completing(other);
  if (wins.length) return { reason: "win", choices: wins };
  if (blocks.length) return { reason: "block", choices: blocks };
  return free.length ? { reason: "free", choices: free } : null;
}
