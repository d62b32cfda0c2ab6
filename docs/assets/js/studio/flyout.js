// Buttons that open a panel.

/** @import { Child } from "../lib/dom.js" */
import { html } from "../lib/dom.js";
import { button } from "../ui/controls.js";

/** A button that shows and hides a panel, which is hidden at first.
 * @param {string} name @param {HTMLElement} panel */
export function fold(name, panel) {
  const element = button(name, () => open(Boolean(panel.hidden)), { class: "fold" });
  open(false);
  return { element, open };

  /** @param {boolean} isOpen */
  function open(isOpen) {
    panel.hidden = !isOpen;
    element.setAttribute("aria-expanded", String(isOpen));
  }
}

/** A button that opens a small panel, until the reader turns elsewhere.
 * @param {string} name @param {Child[]} children */
export function flyout(name, ...children) {
  const panel = html("div", { role: "group", "aria-label": name }, ...children);
  const { element: opener, open } = fold(name, panel);
  const element = html("div", { class: "flyout" }, opener, panel);
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Node && !element.contains(target)) open(false);
    });
  }
  element.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return { element, opener, panel, open, close };

  function close() {
    open(false);
    opener.focus();
  }
}
