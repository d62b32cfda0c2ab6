// Tic-tac-toe, looked up in the data that the engine exports. Nothing here rates or finds a win.

/** @typedef {{name: string, sources: number[]}} Symmetry */
/** @typedef {"all agree" | "takes the win" | "settles for a tie"} Rule */
/** @typedef {"win" | "block" | "free" | ""} Reason */
/**
 * @typedef {[rating: number, plies: number | null, games: number, prunedGames: number,
 *   best: string, rule: Rule | null, reason: Reason, choices: string, lines: string[]]} Entry
 */
/**
 * @type {{symmetries: Symmetry[], classes: Record<string, Entry>, ending: string,
 *   conventions: Record<"cut" | "keep", string>, standaloneCss: string}}
 */
const DATA = Reflect.get(globalThis, "GAMETREE_DATA");

const EMPTY_BOARD = ".........";
const SQUARES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {string} board @param {Symmetry} symmetry */
function imageOf(board, symmetry) {
  return symmetry.sources.map((source) => board[source]).join("");
}

/** The symmetry that turns a board into the stored one; none if no game reaches the board.
 * @param {string} board */
function storedBy(board) {
  return DATA.symmetries.find((symmetry) => imageOf(board, symmetry) in DATA.classes);
}

/** What the engine knows about a position. */
const lookUp = remembering((board) => {
  const symmetry = storedBy(board);
  if (!symmetry) throw new Error(`No game reaches ${board}`);
  const key = imageOf(board, symmetry);
  const [rating, plies, games, prunedGames, best, rule, reason, choices, lines] = DATA.classes[key];
  /** @param {string} digits */
  const squares = (digits) => [...digits].map((digit) => symmetry.sources[+digit - 1] + 1).sort();
  return {
    key,
    rating,
    plies,
    games,
    prunedGames,
    rule,
    reason,
    over: rule === null,
    best: squares(best),
    choices: squares(choices),
    line: lines.map(squares)[0] ?? [],
  };
});

/** @param {string} board */
function plyOf(board) {
  return board.replaceAll(".", "").length;
}

/** @param {string} board */
function toMove(board) {
  return plyOf(board) % 2 ? "O" : "X";
}

/** @param {string} board @param {number} square @param {string} mark */
function place(board, square, mark = toMove(board)) {
  return board.slice(0, square - 1) + mark + board.slice(square);
}

/** @param {number[]} moves */
function boardAfter(moves) {
  return moves.reduce((board, square) => place(board, square), EMPTY_BOARD);
}

/** @param {string} board */
function legalMoves(board) {
  return lookUp(board).over ? [] : SQUARES.filter((square) => board[square - 1] === ".");
}

/**
 * Each child with the moves that it stands for; pruning keeps the first of each class.
 * @param {string} board
 * @param {boolean} symmetry
 */
function branchesOf(board, symmetry = false) {
  /** @type {Map<string, {board: string, moves: number[]}>} */
  const kept = new Map();
  for (const square of legalMoves(board)) {
    const child = place(board, square);
    const key = symmetry ? lookUp(child).key : child;
    if (!kept.has(key)) kept.set(key, { board: child, moves: [] });
    kept.get(key)?.moves.push(square);
  }
  return [...kept.values()];
}

/** @param {number} rating */
function ratingWords(rating) {
  return rating > 0 ? "X wins" : rating < 0 ? "O wins" : "tie";
}

/** @param {string} board */
function boardWords(board) {
  const marks = ["X", "O"].filter((mark) => board.includes(mark)).map((mark) =>
    `${mark} on ${SQUARES.filter((square) => board[square - 1] === mark).join(", ")}`
  );
  return marks.join(" and ") || "the empty board";
}
