// The explorer's address, which holds its whole state.

/** @typedef {{moves: number[], symmetry: boolean, ratings: boolean, embed: boolean}} View */

/** With `moves` and not `board`, as mail programs drop trailing dots. @param {Partial<View>} view */
function explorerAddress({ moves = [], symmetry = false, ratings = true, embed = false }) {
  const options = [symmetry && "symmetry=1", !ratings && "ratings=0", embed && "embed=1"];
  return `explore.html?${[`moves=${moves.join("")}`, ...options.filter(Boolean)].join("&")}`;
}

/** @param {URLSearchParams} query @returns {View} */
function readView(query) {
  /** @param {string} name @param {string} usual */
  const flag = (name, usual) => {
    const value = query.get(name) ?? usual;
    if (value === "0" || value === "1") return value === "1";
    throw new InputProblem(`${name} is ${quoted(value)}, but it can only be 0 or 1.`);
  };
  const board = query.has("board") ? readBoard(query.get("board") ?? "") : null;
  const moves = query.has("moves") || !board ? readMoves(query.get("moves") ?? "") : routeTo(board);
  if (!moves || (board && board !== boardAfter(moves))) {
    throw new InputProblem("Its moves do not lead to its board. Give one or the other.");
  }
  return {
    moves,
    symmetry: flag("symmetry", "0"),
    ratings: flag("ratings", "1"),
    embed: flag("embed", "0"),
  };
}

/** @param {string} text */
function readMoves(text) {
  /** @type {number[]} */
  const moves = [];
  for (const character of text.replace(/[\s,]/g, "")) {
    const board = boardAfter(moves), move = `Move ${moves.length + 1}`;
    if (!/[1-9]/.test(character)) {
      throw new InputProblem(
        `${move} of ${quoted(text)} is ${quoted(character)}, not a square from 1 to 9.`,
      );
    }
    if (lookUp(board).over) throw new InputProblem(`${move} comes after the game has ended.`);
    if (board[+character - 1] !== ".") {
      throw new InputProblem(`${move} plays square ${character}, which is already taken.`);
    }
    moves.push(+character);
  }
  return moves;
}

/** @param {string} text */
function readBoard(text) {
  const board = text.toUpperCase().replace(/[-_]/g, ".").replace(/[/|]/g, "");
  const stranger = [...board].find((mark) => !"XO.".includes(mark));
  if (stranger) {
    throw new InputProblem(
      `The board ${quoted(text)} holds ${quoted(stranger)}. Use X, O and dots.`,
    );
  }
  if (board.length !== 9) {
    const hint = board.length < 9
      ? " Mail programs sometimes drop the dots at the end of a link."
      : "";
    throw new InputProblem(`The board has ${counted(board.length, "square")}, not 9.${hint}`);
  }
  const [xs, os] = ["X", "O"].map((mark) => board.split(mark).length - 1);
  if (xs !== os && xs !== os + 1) {
    throw new InputProblem(
      `The board has ${xs} X and ${os} O, but X starts and the players take turns.`,
    );
  }
  if (!storedBy(board)) {
    throw new InputProblem("No game reaches that board: play went on after a player had won.");
  }
  return board;
}

/**
 * The first order of moves that makes this board.
 * @param {string} board
 * @param {number[]} moves
 * @returns {number[] | undefined}
 */
function routeTo(board, moves = []) {
  const now = boardAfter(moves);
  if (now === board) return moves;
  for (const square of legalMoves(now).filter((square) => board[square - 1] === toMove(now))) {
    const route = routeTo(board, [...moves, square]);
    if (route) return route;
  }
}
