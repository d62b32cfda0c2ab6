// What can be done at one node. The engine says what each choice writes into the options.

/** @import { DrawnNode } from "constants" */
/** @import { Actions } from "./studio.js" */
/** @import { Engine } from "./engine.js" */
/** @import { State } from "./state.js" */
import { fill, html } from "../lib/dom.js";
import { button, controls } from "../ui/controls.js";
import { request } from "./state.js";

/**
 * @typedef {object} Menu from studio/nodes.py
 * @property {string} name the node, as an option writes it
 * @property {{name: string, isOn: boolean, text: string}[]} marks
 * @property {string} note
 * @property {string[]} otherNotes
 * @property {{line: number, column: number} | null} spot in the text
 * @property {{words: string}} [problem]
 */

/** @param {() => State} current @param {Actions} actions @param {Engine} engine
 * @param {() => void} close */
export function nodeMenu(current, actions, engine, close) {
  const element = html("div");
  /** @type {Promise<Menu> | undefined} */
  let latest;

  /** @param {DrawnNode} node */
  async function fillFor({ way, hasBox }) {
    fill(element, html("div", { class: "hint" }, "One moment…"));
    latest = engine.ask({ job: "node", way, step: current().work.step, ...request(current()) });
    const menu = await latest, isRevealed = current().revealed.includes(way);
    if (menu.problem) return fill(element, html("div", { class: "hint" }, menu.problem.words));
    const reveal = choice(isRevealed ? "Hide" : "Reveal", () => actions.reveal(way));
    fill(
      element,
      html("strong", {}, way ? menu.name : "The root"),
      (hasBox || isRevealed) && reveal,
      ...menu.marks.map(({ name, isOn, text }) => {
        const label = name[0].toUpperCase() + name.slice(1);
        return choice(label, () => actions.mark(name, text), { "aria-pressed": isOn });
      }),
      menu.spot && choice("Edit", edit, { class: "to-text" }),
      noteForm(menu),
    );
  }

  /** @param {string} label @param {() => void} act */
  function choice(label, act, attributes = {}) {
    return button(label, () => {
      close();
      act();
    }, attributes);
  }

  /** @param {Menu} menu */
  function noteForm({ name, note, otherNotes }) {
    const field = html("textarea", { rows: 1, "aria-label": "Note", placeholder: "Note" }, note);
    field.addEventListener("keydown", (event) => {
      if (event.key === "Escape") field.value = note;
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      close();
    });
    // However the reader leaves the field, what they typed is saved.
    field.addEventListener("blur", () => {
      if (field.value === note) return;
      const own = (note = field.value).split("\n").filter((line) => line.trim());
      actions.mark("note", [...otherNotes, ...own.map((line) => `${name}=${line}`)].join("\n"));
    });
    return controls(field, button("Save", close, { "aria-label": "Save the note" }));
  }

  async function edit() {
    const spot = (await latest)?.spot;
    if (spot) actions.goToText(spot);
  }
  return { element, fillFor, edit };
}
