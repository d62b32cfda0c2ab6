// Taking something away from a page: a link or a file.

import { html, refill } from "../lib/dom.js";
import { button, textField } from "./controls.js";
import { Store } from "./store.js";

/** What to tell somebody who is about to share an address, if anything. @param {URL} address */
export function localWarning({ protocol, hostname }) {
  if (protocol !== "file:" && !/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname)) {
    return "";
  }
  return "This address works only on this computer. To share it, copy it from the published site.";
}

/** @param {() => string} address relative to the page */
export function copyLinkControls(address) {
  return copyControls("Link", () => new URL(address(), location.href).href, true);
}

/**
 * Copies a text; where the browser forbids that, shows it to be copied by hand.
 * @param {string} name @param {() => string} textOf
 * @param {boolean} holdsAddress of this site
 */
export function copyControls(name, textOf, holdsAddress) {
  const copyButton = button("", copy), field = textField(name, () => {}, { readonly: "" });
  field.element.addEventListener("blur", () => store.update({ toCopyByHand: "" }));
  const note = html("span", { class: "hint", "aria-live": "polite" });
  const store = new Store({ copied: false, toCopyByHand: "", warning: "" }, render);
  return [copyButton, field.element, note];

  /** @param {{copied: boolean, toCopyByHand: string, warning: string}} state */
  function render({ copied, toCopyByHand, warning }) {
    refill(copyButton, copied ? `${name} copied` : `Copy ${name.toLowerCase()}`);
    field.show(toCopyByHand);
    field.element.hidden = !toCopyByHand;
    refill(note, warning);
  }

  async function copy() {
    const text = textOf();
    store.update({ warning: holdsAddress ? localWarning(new URL(location.href)) : "" });
    try {
      await navigator.clipboard.writeText(text);
      store.update({ copied: true });
      setTimeout(() => store.update({ copied: false }), 2000);
    } catch {
      store.update({ toCopyByHand: text });
      field.select();
    }
  }
}

/** @param {string} name @param {Blob} file */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
