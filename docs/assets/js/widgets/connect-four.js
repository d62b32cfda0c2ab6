// Connect Four against a player who looks ahead and estimates.

/** @import { Look } from "../analysis/look-ahead.js" */
import { lookAhead } from "../analysis/look-ahead.js";
import { discsArt, valuesArt } from "../drawing/discs.js";
import { CONNECT_FOUR } from "../games/connect-four.js";
import { isOver, positionAfter } from "../games/game.js";
import { upTo } from "../lib/collections.js";
import { fill, html, refill, setAttributes } from "../lib/dom.js";
import { inSlices } from "../lib/slices.js";
import { counted, numberText, resultWords } from "../lib/words.js";
import { button, controls, enable, group, menu, statusLine } from "../ui/controls.js";
import { ignoreSecondTaps } from "../ui/double-tap.js";
import { KeptStore } from "../ui/kept-store.js";

/** @typedef {{move: number, look?: Look<number>}} Turn only the computer's has a look */
/** @typedef {{side: string, plies: number, turns: Turn[]}} State `side` is the reader's */

const COLUMNS = CONNECT_FOUR.moves(CONNECT_FOUR.start());
const SIDES = [["X", "X, solid, first"], ["O", "O, hollow, second"]];
const DEPTHS = upTo(8).map((plies) => [`${plies}`, counted(plies, "ply", "plies")]);
const KEY = "≈ marks an estimate: higher is better for X. ∞ is a forced win for X, and −∞ for O.";

/** @param {HTMLElement} host */
export function connectFour(host) {
  const sideMenu = menu("You play", (side) => advance({ side, turns: [] }));
  const depthMenu = menu("Look ahead", (plies) => advance({ plies: Number(plies) }));
  const buttons = COLUMNS.map((move) => button("", () => add({ move })));
  const columns = group("columns", "Board", ...buttons);
  const board = html("div"), values = html("div", { role: "img" });
  const caption = html("p", { class: "hint" }), status = statusLine();
  const undoButton = button("Undo", undo);
  const grid = html("div", { class: "rack" }, board, columns);
  const actions = controls(undoButton, button("New game", () => advance({ turns: [] })));
  const settings = controls(depthMenu.element, sideMenu.element);
  const panel = html("div", {}, actions, status, settings, html("p", { class: "hint" }, KEY));
  const left = html("div", { class: "discs" }, grid, values, caption);
  fill(host, html("div", { class: "match" }, html("div", { class: "beside" }, left, panel)));
  ignoreSecondTaps(columns, actions);
  const store = new KeptStore("connect-four", { side: "X", plies: 4, turns: [] }, render);
  let stopThinking = () => {};
  advance({}); // the page may have been left while the computer was thinking

  /** Every change comes through here, so no search outlives its state.
   * @param {Partial<State>} change */
  function advance(change) {
    stopThinking();
    store.update(change);
    if (!isThinking(store.state)) return;
    const search = lookAhead(CONNECT_FOUR, positionOf(store.state), store.state.plies);
    stopThinking = inSlices(search, (look) => add({ move: look.best, look }));
  }

  /** @param {Turn} turn */
  function add(turn) {
    advance({ turns: [...store.state.turns, turn] });
  }

  function undo() {
    const { turns } = store.state;
    advance({ turns: turns.slice(0, turns.map(isOwn).lastIndexOf(true)) });
  }

  /** @param {State} state */
  function render(state) {
    const { side, plies, turns } = state, now = positionOf(state), last = turns.at(-1);
    const picture = CONNECT_FOUR.picture(now),
      open = isThinking(state) ? [] : CONNECT_FOUR.moves(now);
    fill(board, discsArt(picture, last?.move));
    for (const [index, each] of buttons.entries()) {
      const discs = picture.rows.map((row) => row[index]).filter(Boolean).reverse().join(", ");
      const name = `Column ${index + 1}, ${discs ? `from the bottom: ${discs}` : "empty"}`;
      enable(setAttributes(each, { "aria-label": name }), open.includes(index + 1));
    }
    fill(values, valuesArt(COLUMNS.length, last?.look));
    setAttributes(values, { "aria-label": valueWords(last?.look) });
    refill(caption, captionWords(state));
    sideMenu.show(side, SIDES);
    depthMenu.show(`${plies}`, DEPTHS);
    enable(undoButton, turns.some(isOwn));
    refill(status, replyWords(state), html("strong", {}, verdictWords(state)));
  }
}

/** @param {Turn} turn */
function isOwn({ look }) {
  return !look;
}

/** @param {State} state */
function positionOf({ turns }) {
  return positionAfter(CONNECT_FOUR, turns.map(({ move }) => move));
}

/** @param {State} state */
function opponentOf({ side }) {
  return side === "X" ? "O" : "X";
}

/** @param {State} state */
function isThinking(state) {
  const now = positionOf(state);
  return !isOver(CONNECT_FOUR, now) && "XO"[CONNECT_FOUR.toMove(now) - 1] !== state.side;
}

/** @param {number} value */
function worthWords(value) {
  if (isFinite(value)) return `estimate ${numberText(value)}`;
  return `${value > 0 ? "X" : "O"} can force a win`;
}

/** @param {Look<number>} [look] */
function valueWords(look) {
  if (!look) return "No values";
  return [...look.values].map(([move, value]) => `Column ${move}: ${worthWords(value)}.`).join(" ");
}

/** @param {State} state */
function captionWords(state) {
  const look = state.turns.at(-1)?.look, name = opponentOf(state);
  if (!look && isOver(CONNECT_FOUR, positionOf(state))) return "";
  if (!look) return `When ${name} moves, you see here the value that it gave each column.`;
  const plies = counted(look.plies, "ply", "plies");
  return `The value that ${name} gave each column before it moved, looking ${plies} ahead. ` +
    "Its choice is underlined.";
}

/** @param {State} state */
function replyWords(state) {
  const look = state.turns.at(-1)?.look;
  if (!look) return "";
  const over = isOver(CONNECT_FOUR, positionOf(state));
  const worth = over ? "" : ` (${worthWords(look.values.get(look.best) ?? 0)})`;
  const nodes = counted(look.nodes, "node");
  return `${opponentOf(state)} visited ${nodes} and played column ${look.best}${worth}. `;
}

/** @param {State} state */
function verdictWords(state) {
  if (isThinking(state)) return `${opponentOf(state)} is thinking…`;
  const outcome = CONNECT_FOUR.outcome(positionOf(state));
  return outcome === null ? "Your move: pick a column." : resultWords(outcome, state.side === "X");
}
