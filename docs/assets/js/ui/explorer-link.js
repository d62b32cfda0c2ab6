// Writing the explorer's address. Other widgets link to it too.

/** @import { Move, SmallGame } from "../games/game.js" */

/**
 * All that an address says besides the game.
 * @typedef {object} View
 * @property {string} position where the moves start from
 * @property {Move[]} moves
 * @property {number} plies Infinity for the whole tree
 * @property {boolean} symmetry
 * @property {"all" | "leaves" | "none"} ratings
 * @property {number[]} flip the nodes that differ from `ratings`, by their numbers, the latest last
 * @property {boolean} embed
 * @property {boolean} present
 * @property {"sheet" | "key" | null} print
 */

/** @param {SmallGame} game @returns {View} */
export function usualView(game) {
  return {
    position: game.start(),
    moves: [],
    plies: 1,
    symmetry: false,
    ratings: "all",
    flip: [],
    embed: false,
    present: false,
    print: null,
  };
}

/** @param {SmallGame} game @param {Partial<View>} view */
export function explorerLink(game, view) {
  return `explore.html${explorerQuery(game, view)}`;
}

/** @param {SmallGame} game @param {Partial<View>} given */
export function explorerQuery(game, given) {
  const view = { ...usualView(game), ...given };
  const parts = [
    game.name !== "tictactoe" && `game=${game.name}`,
    game.first === 2 && "first=o",
    view.position && view.position !== game.start() && `position=${view.position}`,
    // Even with no moves: mail programs drop the dots at the end of a link.
    `moves=${game.formatMoves(view.moves)}`,
    view.plies !== 1 && `plies=${pliesText(view.plies)}`,
    view.symmetry && "symmetry=1",
    view.ratings !== "all" && `ratings=${view.ratings === "none" ? 0 : view.ratings}`,
    view.flip.length && `flip=${runsOf(view.flip)}`,
    view.embed && "embed=1",
    view.present && "present=1",
    view.print && `print=${view.print}`,
  ];
  return `?${parts.filter(Boolean).join("&")}`;
}

/** Like 1-4,9. @param {number[]} numbers */
function runsOf(numbers) {
  const firsts = numbers.filter((each) => !numbers.includes(each - 1)).sort((a, b) => a - b);
  return firsts.map((first) => {
    let last = first;
    while (numbers.includes(last + 1)) last++;
    return last > first ? `${first}-${last}` : first;
  }).join();
}

/** @param {number} plies */
export function pliesText(plies) {
  return plies === Infinity ? "all" : String(plies);
}
