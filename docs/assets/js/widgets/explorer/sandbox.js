// Being in another page's frame.

import { html } from "../../lib/dom.js";

export function isGuest() {
  return parent !== self;
}

/**
 * A way round what a host page's sandbox forbids, if it does or might. A frame can read its own
 * sandbox only if its host is of the same origin.
 * @param {string} permission @param {string} deed @param {string} fullPage its address
 */
export function sandboxNote(permission, deed, fullPage) {
  const sandbox = isGuest() ? frameElement?.getAttribute("sandbox") : null;
  if (sandbox === null || sandbox?.includes(permission)) return null;
  const cause = sandbox === undefined ? "If nothing happens, this frame" : "This frame";
  // Written out, as a sandbox may forbid new tabs too.
  const link = html("a", { href: fullPage, target: "_blank" }, fullPage);
  return html("p", { class: "caution" }, `${cause} forbids ${deed}. Use the full page: `, link);
}
