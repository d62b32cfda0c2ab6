// Links that only a script can make.

import { html } from "../lib/dom.js";
import { localWarning } from "./sharing.js";

/** Links to pages that need scripts come without an address: see overrides/main.html. */
export function enableLinks() {
  for (const link of document.querySelectorAll("[data-href]")) {
    link.setAttribute("href", link.getAttribute("data-href") ?? "");
  }
}

/** A link inside an image is lost on screen readers, so a figure's real link is in its caption. */
export function linkFiguresToExplorer() {
  for (const figure of document.querySelectorAll("[data-explore]")) {
    const base = figure.getAttribute("data-explore") ?? "";
    figure.addEventListener("click", ({ target }) => {
      const node = target instanceof Element ? target.closest("[data-moves]") : null;
      if (!node) return;
      const moves = node.getAttribute("data-moves");
      location.href = moves ? `${base}${base.includes("?") ? "&" : "?"}moves=${moves}` : base;
    });
  }
}

/** A build that was not told its address learns it here. */
export function completeAddresses() {
  for (const address of document.querySelectorAll("[data-address]")) {
    const full = new URL(address.textContent ?? "", location.href), warning = localWarning(full);
    address.textContent = full.href;
    if (warning) address.closest("pre")?.before(html("p", { class: "caution" }, warning));
  }
}
