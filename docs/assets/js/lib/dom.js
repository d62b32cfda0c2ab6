// Making elements and controls. Text always goes in as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes null and undefined remove one
 * @returns {E}
 */
function setAttributes(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
function fill(element, ...children) {
  if (element.firstChild) element.replaceChildren();
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAttributes(element, attributes), ...children);
}

/** @param {string} text @param {() => void} action @param {Attributes} attributes */
function button(text, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} text @param {boolean} checked @param {(checked: boolean) => void} action */
function checkbox(text, checked, action) {
  const input = html("input", { type: "checkbox" });
  input.checked = checked;
  input.addEventListener("change", () => action(input.checked));
  return { input, label: html("label", {}, input, text) };
}

/**
 * @template {string} V
 * @param {string} text
 * @param {Record<V, string>} options the text of each value
 * @param {(value: V) => void} action
 */
function menu(text, options, action) {
  const input = html("select", { "aria-label": text });
  for (const [value, name] of Object.entries(options)) {
    input.append(html("option", { value }, String(name)));
  }
  input.addEventListener("change", () => action(/** @type {V} */ (input.value)));
  return { input, label: html("label", {}, text, input) };
}

/** @param {Child[]} children */
function controls(...children) {
  return html("div", { class: "controls" }, ...children);
}

/** A widget's one polite live region. */
function statusLine() {
  return html("div", { class: "status", role: "status" });
}

/**
 * Back, Next and Start again, for a list of steps.
 * @param {() => number} last the index of the last step
 * @param {() => void} render
 */
function stepper(last, render) {
  const steps = {
    index: 0,
    /** @param {number} index */
    go(index) {
      steps.index = index;
      enable(back, index > 0);
      enable(reset, index > 0);
      enable(next, index < last());
      count.textContent = `Step ${index} of ${last()}`;
      render();
    },
    element: controls(),
  };
  const back = button("Back", () => steps.go(steps.index - 1));
  const next = button("Next", () => steps.go(steps.index + 1), { class: "primary" });
  const reset = button("Start again", () => steps.go(0));
  const count = html("span", { class: "hint" });
  fill(steps.element, back, next, reset, count);
  return steps;
}

/**
 * Copies an address; where the browser forbids that, shows it to be copied by hand.
 * @param {() => string} address
 */
function copyLinkButton(address) {
  const field = html("input", { type: "text", readonly: "", "aria-label": "Link", hidden: "" });
  const copy = button("Copy link", async () => {
    field.value = address();
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "Link copied";
      setTimeout(() => copy.textContent = "Copy link", 2000);
    } catch {
      field.hidden = false;
      field.focus();
      field.select();
    }
  });
  field.addEventListener("blur", () => field.hidden = true);
  return [copy, field];
}

/** @param {string} name @param {(host: HTMLElement) => void} start */
function mount(name, start) {
  for (const host of document.querySelectorAll(`[data-widget="${name}"]`)) {
    if (host instanceof HTMLElement) start(host);
  }
}

/** @param {number} number @param {string} noun @param {string} plural */
function counted(number, noun, plural = `${noun}s`) {
  return `${grouped(number)} ${number === 1 ? noun : plural}`;
}

/** By hand: the first use of `Intl` would slow a click down. @param {number} number */
function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {(string | number)[]} items @param {string} last the word before the last item */
function listed(items, last = "and") {
  return [items.slice(0, -1).join(", "), String(items.at(-1))].filter(Boolean).join(` ${last} `);
}

/**
 * @template T
 * @param {(key: string) => T} work
 * @returns {(key: string) => T} the same function, which works each answer out once
 */
function remembering(work) {
  const answers = new Map();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key);
  };
}

/** @template T @param {T[]} items @returns {T} */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** A, B, … Z, A2, B2, … @param {number} index */
function letter(index) {
  return String.fromCharCode(65 + index % 26) + (index < 26 ? "" : Math.floor(index / 26) + 1);
}

/** @param {string} text */
function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** Somebody's text, short enough for a message. @param {string} text */
function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** Input that cannot be read; its message is for the reader. */
class InputProblem extends Error {}
