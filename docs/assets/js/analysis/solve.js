// The one solver: rates and counts a small game, storing one result per symmetry class.
// Tests hold it to Python's.

/** @import { Facts, Game, RatingRule } from "../games/game.js" */

/** @typedef {{score: number, games: bigint, prunedGames: bigint}} Result */

// A score holds a rating and its distance in one number that max and min can compare: 0 for a
// tie, and ±WON for a finished win, moving one step towards 0 with every ply before it.
const WON = 1000;

/**
 * Gives the facts of any position. Nothing is solved until it is asked for, and nothing twice.
 * @template M
 * @param {Game<string, M>} game
 * @param {(position: string) => string} canonical gives a position of the same class
 * @returns {(position: string) => Facts<M>}
 */
export function solver(game, canonical) {
  /** @type {Map<string, Result>} */
  const results = new Map();

  /** @param {string} position @returns {Result} */
  function resultOf(position) {
    let result = results.get(position);
    if (!result) {
      const standIn = canonical(position);
      result = standIn === position ? solve(position) : resultOf(standIn);
      results.set(position, result);
    }
    return result;
  }

  /** @param {string} position @returns {Result} */
  function solve(position) {
    const moves = game.moves(position), max = game.toMove(position) === 1;
    if (!moves.length) {
      return { score: Number(game.outcome(position)) * WON, games: 1n, prunedGames: 1n };
    }
    const children = moves.map((move) => resultOf(game.play(position, move)));
    let best = children[0].score, games = 0n, prunedGames = 0n;
    children.forEach((child, index) => {
      if (max ? child.score > best : child.score < best) best = child.score;
      games += child.games;
      if (children.indexOf(child) === index) prunedGames += child.prunedGames;
    });
    return { score: best - Math.sign(best), games, prunedGames };
  }

  return (position) => {
    const { score, games, prunedGames } = resultOf(position), rating = Math.sign(score);
    // On demand: most callers want only the rating, and these look at every child.
    /** @param {M} move */
    const scoreAfter = (move) => resultOf(game.play(position, move)).score;
    return {
      rating,
      plies: score ? WON - Math.abs(score) : null,
      get best() {
        return game.moves(position).filter((move) => scoreAfter(move) === score + rating);
      },
      get ratingRule() {
        const ratings = game.moves(position).map(scoreAfter).map(Math.sign);
        return ratings.length ? ruleFor(rating, ratings) : null;
      },
      games,
      prunedGames,
    };
  };
}

/** @param {number} rating @param {number[]} childRatings @returns {RatingRule} */
function ruleFor(rating, childRatings) {
  if (childRatings.every((each) => each === rating)) return "all agree";
  return rating ? "takes the win" : "settles for a tie";
}
