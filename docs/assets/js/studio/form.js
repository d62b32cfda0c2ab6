// A control for each of `draw`'s options. All that is known of them here comes from the engine.

/** @import { Field } from "constants" */
/** @import { State } from "./state.js" */
import { STUDIO_FIELDS, STUDIO_FIRST } from "constants";
import { fill, html, refill } from "../lib/dom.js";
import { checkbox, menu, PLAIN_TEXT, textControl, textField } from "../ui/controls.js";
import { fold } from "./flyout.js";
import { currentProblem } from "./state.js";

/** @typedef {{element: HTMLElement, show: (text: string) => void}} Control */
/** @typedef {(field: Field, set: (text: string) => void) => Control} MakeControl */

/** @param {(name: string, text: string) => void} setOption */
export function optionsForm(setOption) {
  const fields = STUDIO_FIELDS.map((field) => {
    const make = CONTROLS[field.form] ?? typed;
    const control = make(field, (text) => setOption(field.name, text === field.usual ? "" : text));
    const help = html("span", { class: "hint" }, field.help);
    const row = html("div", { class: `field is-${field.form}`, title: field.help });
    return { ...field, control, row: fill(row, control.element, help) };
  });
  const inView = html("div", { class: "controls in-view" });
  const folded = html("div", { class: "controls folded" });
  const { element: more, open: unfold } = fold("", folded);
  const element = html("section", { class: "options", "aria-label": "Options" });
  fill(element, inView, more, folded);
  let atFault = "";

  /** @param {State} state */
  function show(state) {
    const { options, code } = state.work,
      { suited, aside, inView: usualFew } = state.picture ?? STUDIO_FIRST.picture;
    const problem = currentProblem(state), inEditor = code === null ? "position" : "game";
    for (const { name, usual, control, row } of fields) {
      control.show(options[name] ?? usual);
      row.hidden = name === inEditor || !(suited.includes(name) || options[name]);
      row.classList.toggle("at-fault", name === problem?.field);
      row.classList.toggle("set-aside", Boolean(options[name]) && aside.includes(name));
    }
    // An option that is in use does not slip out of sight when another kind of tree is typed.
    const staying = fields.filter(({ name, row }) => options[name] && row.parentNode === inView);
    const few = [...new Set([...usualFew, ...staying.map(({ name }) => name)])];
    const others = fields.filter(({ name }) => !few.includes(name));
    arrange(inView, few.flatMap((name) => fields.filter((each) => each.name === name)));
    arrange(folded, others);
    const inUse = others.filter(({ name, row }) => options[name] && !row.hidden);
    const listed = inUse.map(({ name, label }) =>
      aside.includes(name) ? `${label} (set aside)` : label
    ).join(", ");
    refill(more, "More options", listed && html("span", { class: "hint" }, ` In use: ${listed}`));
    if (problem?.field !== atFault && inUse.some(({ name }) => name === problem?.field)) {
      unfold(true);
    }
    atFault = problem?.field ?? "";
  }
  return { element, show };
}

/** Moves rows only if it must, and keeps the focus.
 * @param {HTMLElement} parent @param {{row: HTMLElement}[]} fields */
function arrange(parent, fields) {
  const focused = document.activeElement;
  fields.forEach(({ row }, index) => {
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

/** @type {MakeControl} */
function onOrOff({ label }, set) {
  const box = checkbox(label, (checked) => set(`${checked}`));
  return { element: box.element, show: (text) => box.show(/^(true|1)$/i.test(text)) };
}

/** @type {MakeControl} */
function oneOf({ label, choices, usual }, set) {
  const list = menu(label, set);
  /** @param {string} text a link's may be none of the choices, and is shown all the same */
  function show(text) {
    const offered = new Set([...(usual ? [] : [""]), ...choices, text]);
    list.show(text, [...offered].map((each) => [each, each || "automatic"]));
  }
  return { element: list.element, show };
}

/** @type {MakeControl} */
function anyOf({ label, choices }, set) {
  /** @type {string[]} */
  let chosen = [];
  const boxes = choices.map((choice) =>
    checkbox(choice, (checked) => {
      set(choices.filter((each) => each === choice ? checked : chosen.includes(each)).join());
    })
  );
  const name = html("span", {}, label), group = { role: "group", "aria-label": label };
  return {
    element: html("div", group, name, ...boxes.map((box) => box.element)),
    show(text) {
      chosen = text.toLowerCase().split(/[\s,]+/);
      boxes.forEach((box, index) => box.show(chosen.includes(choices[index])));
    },
  };
}

/** With a menu beside it, if there is something to suggest. @type {MakeControl} */
function typed({ label, choices, usual }, set) {
  const placeholder = usual || (choices[0] && "automatic");
  const field = textField(label, set, { ...PLAIN_TEXT, placeholder });
  const list = menu(`Choose ${label.toLowerCase()}`, set, "");
  const parts = html("span", { class: "typed" }, field.element, choices.length > 0 && list.element);
  return {
    element: html("label", {}, label, parts),
    show(text) {
      // The default is the placeholder, so that the field can be emptied and typed in.
      if (text !== usual || document.activeElement !== field.element) {
        field.show(text === usual ? "" : text);
      }
      list.show(text, [["", "automatic"], ...choices.map((each) => [each])]);
    },
  };
}

/** @type {MakeControl} */
function lines({ label }, set) {
  const { element, show } = textControl(html("textarea", { ...PLAIN_TEXT, rows: 2 }), set);
  return { element: html("label", {}, label, element), show };
}

/** @type {Partial<Record<Field["form"], MakeControl>>} */
const CONTROLS = { switch: onOrOff, choice: oneOf, choices: anyOf, notes: lines };
