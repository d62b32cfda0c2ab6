// What the scripts know of a game. The names are those of game.py.

/**
 * The rules. Positions never change, and know whose turn it is.
 * @template P, M
 * @typedef {object} Game
 * @property {() => P} start
 * @property {(position: P) => 1 | 2} toMove
 * @property {(position: P) => M[]} moves always in the same order; none once the game is over
 * @property {(position: P, move: M) => P} play
 * @property {(position: P) => number | null} outcome from Player 1's side; null until the end
 */

/**
 * @typedef {object} Picture
 * @property {"grid" | "pawns" | "discs" | "sticks" | "text"} kind
 * @property {string[][]} rows a mark for each square, with "" for an empty one
 * @property {number[]} highlighted the squares of a winning line, from 1 in reading order
 */

/** @typedef {number | string} Move as the command line writes it: 5, "a1a2", "2-1" */
/** @typedef {"all agree" | "takes the win" | "settles for a tie"} RatingRule */

/**
 * What the solver has worked out about a position.
 * @template [M=Move]
 * @typedef {object} Facts
 * @property {number} rating
 * @property {number | null} plies until best play ends in a win
 * @property {bigint} games
 * @property {bigint} prunedGames
 * @property {M[]} best moves
 * @property {RatingRule | null} ratingRule none for a leaf
 */

/**
 * What it takes, beyond the rules, to show a game, link to it and rate it.
 * @typedef {object} Shown
 * @property {string} name as `--game` takes it
 * @property {string} title
 * @property {string} goal
 * @property {[string, string]} players
 * @property {1 | 2} first who began, where a position does not say
 * @property {(position: string) => number} ply 0 unless the position shows it
 * @property {(position: string) => Picture} picture
 * @property {(position: string) => string} describe for somebody who cannot see it
 * @property {(move: Move) => string} describeMove in a few words
 * @property {(position: string) => string} canonical one position for all of a symmetry class
 * @property {(moves: Move[]) => string} formatMoves
 * @property {(position: string) => Facts} facts
 */

/** @typedef {Game<string, Move> & Shown} SmallGame a position is the text that Python formats */

/** @typedef {{reason: "win" | "block" | "free", choices: number[]}} RulePlayer */

/**
 * What the story's widgets need as well. A move is a square, from 1 in reading order.
 * @typedef {object} Board
 * @property {(position: string) => number[]} moves
 * @property {(position: string, square: number, mark: string) => string} withMark legal or not
 * @property {{name: string, image: (position: string) => string}[]} symmetries the identity first
 * @property {string[]} classes every canonical position
 * @property {(position: string) => Facts<number> & {rulePlayer: RulePlayer | null}} facts
 */

/** @typedef {Omit<SmallGame, keyof Board> & Board} BoardGame */

/** @template P, M @param {Game<P, M>} game @param {M[]} moves @param {P} start */
export function positionAfter(game, moves, start = game.start()) {
  return moves.reduce((position, move) => game.play(position, move), start);
}

/** The start, and the position after each move.
 * @template P, M @param {Game<P, M>} game @param {M[]} moves */
export function positionsOf(game, moves) {
  const positions = [game.start()];
  for (const [ply, move] of moves.entries()) positions.push(game.play(positions[ply], move));
  return positions;
}

/** @template P, M @param {Game<P, M>} game @param {P} position */
export function isOver(game, position) {
  return game.outcome(position) !== null;
}

/** Every position that play reaches, or the one that stands for each.
 * @template M @param {Game<string, M>} game @param {(position: string) => string} standIn */
export function reachable(game, standIn = (position) => position) {
  const positions = new Set([standIn(game.start())]);
  for (const position of positions) { // the loop sees the positions that we add
    for (const move of game.moves(position)) positions.add(standIn(game.play(position, move)));
  }
  return positions;
}

/** Whether it is tic-tac-toe, in either form, where a move is a square. @param {SmallGame} game */
export function hasSquares(game) {
  return game.name === "tictactoe" || game.name === "misere";
}

/** The name of the player to move. @param {SmallGame} game @param {string} position */
export function moverOf(game, position) {
  return game.players[game.toMove(position) - 1];
}

/** @param {SmallGame} game @param {number | null} rating */
export function ratingWords(game, rating) {
  if (rating === null) return "not rated";
  return rating ? `${game.players[rating > 0 ? 0 : 1]} wins` : "tie";
}
