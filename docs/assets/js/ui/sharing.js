// Taking something away from a page: a link or a file.

import { html, refill } from "../lib/dom.js";
import { button } from "./controls.js";

/** What to tell somebody who is about to share an address, if anything. @param {URL} address */
export function localWarning({ protocol, hostname }) {
  if (protocol !== "file:" && !/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname)) {
    return "";
  }
  return "This address works only on this computer. To share it, copy it from the published site.";
}

/**
 * Copies a text; where the browser forbids that, shows it to be copied by hand.
 * @param {string} name @param {() => string} textOf gives "" if there is nothing to copy
 * @param {boolean} holdsAddress of this site
 */
export function copyControls(name, textOf, holdsAddress = true) {
  const offer = `Copy ${name.toLowerCase()}`, copyButton = button(offer, copy);
  const field = html("input", { type: "text", "aria-label": name, readonly: "", hidden: "" });
  field.addEventListener("blur", () => field.hidden = true);
  const note = html("span", { class: "hint", "aria-live": "polite" });
  return [copyButton, field, note];

  async function copy() {
    const text = textOf();
    if (!text) return refill(note, "Nothing was copied.");
    if (holdsAddress) refill(note, localWarning(new URL(location.href)));
    try {
      await navigator.clipboard.writeText(text);
      refill(copyButton, `${name} copied`);
      setTimeout(() => refill(copyButton, offer), 2000);
    } catch {
      Object.assign(field, { value: text, hidden: false }).focus();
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
