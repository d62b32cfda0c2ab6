// Controls report what the reader does, and `show` a value. None has a way to read one back.

/** @import { Attributes, Child } from "../lib/dom.js" */
import { fill, html, setAttributes } from "../lib/dom.js";

/** Or the browser would put an earlier visit's values back, on Back and on reload. */
const NOT_RESTORED = { autocomplete: "off" };
/** For a field that holds no prose, which a phone would otherwise put right. */
export const PLAIN_TEXT = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** @param {Child[]} children */
export function controls(...children) {
  return html("div", { class: "controls" }, ...children);
}

/** Things that a screen reader takes together, under one name.
 * @param {string} kind classes @param {string} name @param {Child[]} children */
export function group(kind, name, ...children) {
  return html("div", { class: kind, role: "group", "aria-label": name }, ...children);
}

/** @param {() => void} onSubmit @param {Child[]} children */
export function form(onSubmit, ...children) {
  const element = html("form", { class: "controls" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** A widget's one polite live region. */
export function statusLine() {
  return html("div", { class: "status", role: "status" });
}

/** Where a widget says what is wrong with its input. */
export function problemBox() {
  return html("div", { class: "problem", role: "alert" });
}

/** @param {string} text @param {() => void} onPress @param {Attributes} attributes */
export function button(text, onPress, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", () => element.ariaDisabled === "true" || onPress());
  return element;
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} text @param {(checked: boolean) => void} onChange */
export function checkbox(text, onChange) {
  const input = html("input", { type: "checkbox", ...NOT_RESTORED });
  input.addEventListener("change", () => onChange(input.checked));
  return {
    element: html("label", {}, input, text),
    /** @param {boolean} checked */
    show(checked) {
      input.checked = checked;
    },
  };
}

/** @param {string} name @param {(text: string) => void} onInput @param {Attributes} attributes */
export function textField(name, onInput, attributes = {}) {
  return textControl(html("input", { type: "text", "aria-label": name, ...attributes }), onInput);
}

/** Makes a control of an input or a text area.
 * @template {HTMLInputElement | HTMLTextAreaElement} E
 * @param {E} element @param {(text: string) => void} onInput */
export function textControl(element, onInput) {
  element.addEventListener("input", () => onInput(element.value));
  return {
    element: setAttributes(element, NOT_RESTORED),
    /** @param {string} text */
    show(text) {
      if (element.value !== text) element.value = text; // setting it would move the caret
    },
  };
}

/**
 * @template {string} V
 * @param {string} name
 * @param {(value: V) => void} onChange
 * @param {string} label the words in front of it, if any
 */
export function menu(name, onChange, label = name) {
  const select = html("select", { "aria-label": name, ...NOT_RESTORED });
  select.addEventListener("change", () => onChange(/** @type {V} */ (select.value)));
  let offered = "";
  return {
    element: label ? html("label", {}, label, select) : select,
    /** @param {V} chosen @param {string[][]} options each a value, and its text if that differs */
    show(chosen, options) {
      if (JSON.stringify(options) !== offered) {
        offered = JSON.stringify(options);
        fill(select, ...options.map(([value, text = value]) => html("option", { value }, text)));
      }
      if (select.value !== chosen) select.value = chosen;
    },
  };
}
