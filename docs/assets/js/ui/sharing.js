// Taking something away from a page: a link or a file.

import { html, refill } from "../lib/dom.js";
import { button, textField } from "./controls.js";
import { Store } from "./store.js";

/**
 * Copies an address; where the browser forbids that, shows it to be copied by hand.
 * @param {() => string} address relative to the page
 */
export function copyLinkControls(address) {
  const copyButton = button("", copy), field = textField("Link", () => {}, { readonly: "" });
  field.element.addEventListener("blur", () => store.update({ toCopyByHand: "" }));
  const store = new Store({ copied: false, toCopyByHand: "" }, render);
  return [copyButton, field.element];

  /** @param {{copied: boolean, toCopyByHand: string}} state */
  function render({ copied, toCopyByHand }) {
    refill(copyButton, copied ? "Link copied" : "Copy link");
    field.show(toCopyByHand);
    field.element.hidden = !toCopyByHand;
  }

  async function copy() {
    const link = new URL(address(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      store.update({ copied: true });
      setTimeout(() => store.update({ copied: false }), 2000);
    } catch {
      store.update({ toCopyByHand: link });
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
