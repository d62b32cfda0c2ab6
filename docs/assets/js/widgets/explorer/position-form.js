// Choosing the game, and typing a position and moves.

/** @import { Draft } from "./state.js" */
import { GAME_MENU, MOST_TAKEN, readGame, USUAL_MOST } from "../../games/small-games.js";
import { upTo } from "../../lib/collections.js";
import { html, setAttributes } from "../../lib/dom.js";
import { checkbox, form, menu, PLAIN_TEXT, textControl, textField } from "../../ui/controls.js";

const MOST_LINES = 7;

/**
 * @param {() => Draft} current
 * @param {(draft: Draft) => void} onEdit
 * @param {(draft: Draft) => boolean} onSubmit says whether it could be read
 */
export function positionForm(current, onEdit, onSubmit) {
  const gameMenu = menu("Game", chooseFamily);
  const mostMenu = menu(
    "Take up to",
    (most) => choose({ name: `${familyOf(current().name)}:${most}` }),
  );
  const oBeganBox = checkbox("O began", (oBegan) => choose({ oBegan }));
  const movesField = textField("Moves", (text) => type("moves", text), PLAIN_TEXT);
  // Not an <input>, which would join the lines of a pasted board.
  const area = html("textarea", { "aria-label": "Position", ...PLAIN_TEXT });
  const positionField = textControl(area, (text) => type("position", text));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onSubmit(current());
  });
  const element = form(
    () => onSubmit(current()),
    gameMenu.element,
    mostMenu.element,
    oBeganBox.element,
    html(
      "div",
      { class: "fields" },
      html("label", {}, "Position", area),
      html("label", {}, "Moves", movesField.element),
      html("button", {}, "Show"),
    ),
  );
  element.classList.add("position-form");

  /** The fields that still show the last position, which a change makes meaningless.
   * @param {Draft["typed"]} fields */
  function stale(fields) {
    return Object.fromEntries(
      fields.filter((field) => !current().typed.includes(field)).map((field) => [field, ""]),
    );
  }

  /** @param {"position" | "moves"} field @param {string} text */
  function type(field, text) {
    const typed = [...new Set([...current().typed, field])];
    onEdit({ ...current(), ...stale(field === "position" ? ["moves"] : []), [field]: text, typed });
  }

  /** @param {Partial<Draft>} change */
  function choose(change) {
    const emptied = stale("oBegan" in change ? ["position", "moves"] : ["moves"]);
    onSubmit({ ...current(), ...emptied, ...change });
  }

  /** The position goes along if the new game can read it. Text that is typed and not yet shown stays
   * in any case, as it may be meant for this game or the next. @param {string} family */
  function chooseFamily(family) {
    const { name, oBegan } = current(), same = rulesOf(family) === rulesOf(name);
    const most = family.startsWith("sticks") ? `:${name.split(":")[1] ?? USUAL_MOST}` : "";
    const draft = { ...current(), name: family + most, oBegan: oBegan && same };
    const typed = { ...draft, ...stale(["position", "moves"]) };
    if (onSubmit(same ? draft : { ...draft, ...stale(["moves"]) }) || same) return;
    onSubmit({ ...draft, position: "", moves: "" });
    if (typed.position || typed.moves) onSubmit(typed);
  }

  return {
    element,
    /** @param {Draft} draft */
    show({ name, oBegan, position, moves }) {
      const [family, most] = name.split(":"), game = readGame(name);
      gameMenu.show(family, GAME_MENU);
      mostMenu.show(most ?? `${USUAL_MOST}`, upTo(MOST_TAKEN).map((each) => [`${each}`]));
      mostMenu.element.hidden = !most;
      oBeganBox.show(oBegan);
      oBeganBox.element.hidden = rulesOf(name) !== "tictactoe";
      positionField.show(position);
      const rows = Math.min(MOST_LINES, position.split("\n").length);
      setAttributes(area, { rows, placeholder: game.start() });
      movesField.show(moves);
      const first = game.moves(game.start())[0],
        reply = game.moves(game.play(game.start(), first)).at(-1);
      setAttributes(movesField.element, { placeholder: `like ${first} ${reply}` });
    },
  };
}

/** @param {string} name */
function familyOf(name) {
  return name.split(":")[0];
}

/** The same for a game and its misère form. @param {string} name */
function rulesOf(name) {
  return familyOf(name).replace(/-?misere/, "") || "tictactoe";
}
