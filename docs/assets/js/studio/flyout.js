/** @import { Child } from "../lib/dom.js" */
import { html, setAttributes } from "../lib/dom.js";
import { button } from "../ui/controls.js";

/** A button that opens a small panel, until the reader turns elsewhere.
 * @param {string} name @param {Child[]} children */
export function flyout(name, ...children) {
  const panel = html("div", { role: "group", "aria-label": name }, ...children);
  const opener = button(name, () => open(Boolean(panel.hidden)), { class: "fold" });
  const element = html("div", { class: "flyout" }, opener, panel);
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Node && !element.contains(target)) open(false);
    });
  }
  element.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  open(false);
  return { element, close };

  /** @param {boolean} isOpen */
  function open(isOpen) {
    panel.hidden = !isOpen;
    setAttributes(opener, { "aria-expanded": isOpen });
  }

  function close() {
    open(false);
    opener.focus();
  }
}
