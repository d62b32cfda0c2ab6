// Reading the plain positions and moves of the small games: what our own links hold, and what most
// people type. Python reads much more, so the explorer offers any other text to the studio.
// Whatever is accepted here, Python reads in the same way, and a test holds us to that.

/** @import { Move, SmallGame } from "./game.js" */
import { InputProblem } from "../lib/input-problem.js";
import { counted, quoted } from "../lib/words.js";
import { hasSquares, reachable } from "./game.js";
import { LARGEST_PILE, MOST_PILES } from "./nim.js";
import { completedLines, squaresWith } from "./three-in-a-row.js";
import { withTurn } from "./turns.js";

const LARGEST_HEAP = 30;
const HOW_TO_WRITE_A_BOARD = "Write X, O or a dot for every square, row by row, like “XO.......”.";

// The ways to part a board's squares, with a dot for each square and no spaces.
const BOARD_PATTERNS = [
  /^\.{3}([\n/|,;\t]?)\.{3}\1\.{3}$/, // XO..X...O  or  XO./.X./..O
  /^\.([|,;\t])(\.\1){7}\.$/, // X,O,.,.,X,.,.,.,O
  /^(\.([|,;\t])\.\2\.)([\n/])\1\3\1$/, // X|O|./.|X|./.|.|O
];
// The ways to part the sizes of piles. Both at once would be a table, which Python reads by rows.
const PILE_PATTERNS = [
  /^\d+(( +| *[,\t] *)\d+)*$/, // 3,4,5  or  3 4 5
  /^\d+( *[;\r\n][ \r\n]*\d+)*$/, // 3;4;5  or a line for each
];
// A pair in brackets is kept in one piece, so that a refusal can quote it.
const MOVE_WORD = /[([{][^)\]}]*[)\]}]|[^\s,;]+/g;
// Rows and columns, as in 1,1 2,3. As squares, they would never be legal.
const BARE_PAIRS = /^[0-3],[0-3]([\s;]+[0-3],[0-3])+$/;

/** The position that a text stands for, written as Python writes it.
 * @param {SmallGame} game @param {string} text */
export function readPosition(game, text) {
  if (hasSquares(game)) return readThreeInARow(game, text);
  const [, body, player = "1"] = text.match(/^(.*?)(?:: *([12])\s*)?$/s) ?? [];
  if (game.name === "hexapawn") return readPawns(game, body, Number(player));
  const sticks = game.name.startsWith("nim") ? readPiles(body.trim()) : readHeap(body.trim());
  return withTurn(sticks, Number(player));
}

/** Nine marks, as X, O and dots. Whether a game can reach them is not checked.
 * @param {string} typed */
function readBoard(typed) {
  const stray = typed.match(/[^XOxo._\-\s/|,;]/u)?.[0];
  if (stray) {
    throw new InputProblem(`The explorer does not read ${quoted(stray)}. ${HOW_TO_WRITE_A_BOARD}`);
  }
  const text = typed.toUpperCase().replace(/[-_]/g, ".").replace(/ |\r(?=\n)/g, "").trim();
  const board = text.replace(/[^XO.]/g, ""), pattern = text.replace(/[XO]/g, ".");
  if (board.length !== 9) {
    const squares = counted(board.length, "square");
    throw new InputProblem(`The explorer finds ${squares}, not 9. ${HOW_TO_WRITE_A_BOARD}`);
  }
  if (BOARD_PATTERNS.some((each) => each.test(pattern)) || isLinkedBoard(typed)) return board;
  throw new InputProblem(`The explorer cannot find three rows of three. ${HOW_TO_WRITE_A_BOARD}`);
}

/** A link may have bars anywhere, as long as its rows are equally long. @param {string} text */
function isLinkedBoard(text) {
  const rows = text.split(text.includes("/") ? "/" : "|").filter(Boolean);
  const lengths = new Set(rows.map((row) => row.replaceAll("|", "").length));
  return lengths.size === 1 && !/[\s,;]/.test(text);
}

/** @param {SmallGame} game @param {string} text */
function readThreeInARow(game, text) {
  const board = readBoard(text), fault = whyUnreachable(game, board, game.first);
  if (!fault) return board;
  const remedy = whyUnreachable(game, board, 3 - game.first)
    ? ""
    : `; or, if ${game.first === 1 ? "O began, tick" : "X began, clear"} the box “O began”`;
  throw new InputProblem(`No game reaches ${quoted(board)}: ${fault}${remedy}.`);
}

/** Why no game leads to this board, if none does.
 * @param {SmallGame} game @param {string} board @param {number} first who began */
function whyUnreachable(game, board, first) {
  const [starter, second] = first === 1 ? "XO" : "OX";
  const [xs, os] = ["X", "O"].map((mark) => squaresWith(board, mark).length);
  const lead = first === 1 ? xs - os : os - xs;
  if (lead === -1) {
    return `${second} has more marks than ${starter}, as if ${second} had started. ` +
      `${starter} starts here, so swap the marks`;
  }
  if (lead < 0 || lead > 1) {
    return `${xs > os ? "X" : "O"} moved twice in a row (X has ${counted(xs, "mark")} and ` +
      `O has ${os}). ${starter} must have as many marks as ${second}, or one more`;
  }
  const owners = new Set(completedLines(board).map(([square]) => board[square - 1]));
  if (owners.size > 1) {
    return "both players have a line, but the game ends at the first. Break one of them";
  }
  // Two lines of one player always cross here, as parallel ones would take six marks.
  const [owner] = owners, last = lead ? starter : second;
  if (owner && owner !== last) {
    const deed = game.name === "misere" ? "had made a line" : "had won";
    return `${last} moved after ${owner} ${deed}. Take one ${last} away`;
  }
}

/** @param {SmallGame} game @param {string} text @param {number} player who is to move */
function readPawns(game, text, player) {
  const board = readBoard(text), positions = reachable(game);
  const position = withTurn(board, player), otherTurn = withTurn(board, 3 - player);
  if (positions.has(position)) return position;
  const remedy = positions.has(otherTurn)
    ? `It is Player ${3 - player}'s turn there: write ${quoted(otherTurn)}.`
    : `The game starts at ${quoted(game.start())}, and X moves up.`;
  throw new InputProblem(`No game of hexapawn reaches ${quoted(position)}. ${remedy}`);
}

/** The sizes of Nim's piles, which may stand in brackets. @param {string} text */
function readPiles(text) {
  const list = text.replace(/^\[(.*)\]$|^\((.*,.*)\)$/, "$1$2").trim();
  const sizes = list.split(/\D+/);
  const fit = sizes.every((size) => size.length === 1 && Number(size) <= LARGEST_PILE);
  if (PILE_PATTERNS.some((each) => each.test(list)) && fit && sizes.length <= MOST_PILES) {
    return sizes.join();
  }
  throw new InputProblem(
    `The explorer takes up to ${MOST_PILES} piles of up to ${LARGEST_PILE} sticks, not ` +
      `${quoted(text)}. Write them like 3,4,5, or 3,4,5:2 with Player 2 to move.`,
  );
}

/** @param {string} text */
function readHeap(text) {
  if (/^[1-9]?\d$/.test(text) && Number(text) <= LARGEST_HEAP) return text;
  throw new InputProblem(
    `The explorer takes one heap of up to ${LARGEST_HEAP} sticks, not ${quoted(text)}. ` +
      "Write it like 21, or 21:2 with Player 2 to move.",
  );
}

/** The legal moves that a text names, such as "5 1 9" or "a1a2,b3a2". Where every move is one
 * digit, they may be run together: "519".
 * @param {SmallGame} game @param {string} position @param {string} text */
export function readMoves(game, position, text) {
  const example = game.moves(game.start())[1] ?? 1, areDigits = typeof example === "number";
  const list = text.replace(/^\s*\[(.*)\]\s*$/, "$1").trim();
  const words = list.match(hasSquares(game) && BARE_PAIRS.test(list) ? /\d,\d/g : MOVE_WORD) ?? [];
  /** @type {Move[]} */
  const moves = [];
  for (const word of words.flatMap((each) => areDigits && /^\d+$/.test(each) ? [...each] : each)) {
    const legal = game.moves(position), which = `Move ${moves.length + 1}, ${quoted(word)},`;
    const plain = plainMove(word), move = legal.find((each) => String(each) === plain);
    if (formOf(plain) !== formOf(String(example))) {
      const form = hasSquares(game)
        ? "the number of a square, from 1 to 9 row by row"
        : `${quoted(String(example))} for ${quoted(game.describeMove(example))}`;
      throw new InputProblem(
        `${which} is not written as the explorer reads moves. Write ${form}, ` +
          "with spaces or commas between moves.",
      );
    }
    if (!legal.length) {
      throw new InputProblem(`${which} comes after the game has ended. Leave it out.`);
    }
    if (move === undefined) {
      throw new InputProblem(
        `${which} is not legal in ${quoted(position)}. Choose from ${legal.join(" ")}, ` +
          "with spaces or commas between moves.",
      );
    }
    moves.push(move);
    position = game.play(position, move);
  }
  // Somebody who writes "6 12" may have a larger board in mind.
  const isMixed = words.length > 1 && moves.length > words.length;
  return { moves, notes: isMixed ? [`Each digit was read as one move: ${moves.join(" ")}.`] : [] };
}

/** A move as we write it: "2–1" is "2-1", and "A1-A2" and "a1xb2" lose their sign.
 * @param {string} word */
function plainMove(word) {
  return word.toLowerCase().replace(/[‐‑–—−]/g, "-").replace(/^([a-z]\d)[-x]([a-z]\d)$/, "$1$2");
}

/** The same for all the moves of a game, legal or not. @param {string} move */
function formOf(move) {
  return move.replace(/\d+/g, "0").replace(/[a-z]/g, "a");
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
