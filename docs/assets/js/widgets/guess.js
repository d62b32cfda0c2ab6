// The reader's guess at the number of games, kept beside the answer.

/** @import { BoardGame } from "../games/game.js" */
import { fill, html, refill } from "../lib/dom.js";
import { counted, grouped } from "../lib/words.js";
import { form, statusLine, textField } from "../ui/controls.js";
import { KeptStore } from "../ui/kept-store.js";

/** @typedef {{typed: string, kept: number | null, refused: boolean}} State */

/** @param {HTMLElement} host @param {BoardGame} game */
export function guess(host, game) {
  const answer = Number(game.facts(game.start()).games);
  const field = textField("Your guess", (typed) => store.update({ typed }), {
    inputmode: "numeric",
  });
  const status = statusLine(), result = document.querySelector('[data-widget="guess-result"]');
  fill(
    host,
    html("p", {}, html("strong", {}, "How many different games are there?")),
    form(keep, field.element, html("button", { class: "primary" }, "Keep my guess")),
    status,
  );
  const store = new KeptStore("guess", { typed: "", kept: null, refused: false }, render);

  function keep() {
    const digits = store.state.typed.trim().replace(/[\s,.'](?=\d{3})/g, "");
    if (/^[1-9]\d{0,14}$/.test(digits)) store.update({ kept: Number(digits), refused: false });
    else store.update({ refused: true });
  }

  /** @param {State} state */
  function render(state) {
    const { typed, kept } = state;
    field.show(typed);
    refill(status, statusWords(state));
    if (result) refill(result, kept !== null && html("p", {}, resultWords(kept, answer)));
  }
}

/** @param {State} state */
function statusWords({ kept, refused }) {
  if (refused) return "Type a whole number, such as 5000.";
  if (kept === null) return "";
  return `Your guess is ${counted(kept, "game")}. Read on: you will find it beside the answer.`;
}

/** @param {number} kept @param {number} answer */
function resultWords(kept, answer) {
  const both = `You guessed ${counted(kept, "game")}, and there are ${grouped(answer)}.`;
  const times = Math.max(kept / answer, answer / kept), way = kept < answer ? "few" : "many";
  if (kept === answer) return `${both} That is exactly right.`;
  if (times < 2) return `${both} That is within a factor of two.`;
  return `${both} That is about ${grouped(Math.round(times))} times too ${way}.`;
}
