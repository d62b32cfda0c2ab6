// What every page's script does. The scripts themselves are in pages/.

import { uncoverFocus } from "./lib/in-view.js";
import { completeAddresses, enableLinks, linkFiguresToExplorer } from "./ui/page-links.js";

/** @param {Record<string, (host: HTMLElement) => void>} widgets by their `data-widget` names */
export function start(widgets) {
  enableLinks();
  linkFiguresToExplorer();
  completeAddresses();
  addEventListener("focusin", uncoverFocus);
  for (const host of document.querySelectorAll("[data-widget]")) {
    const name = host.getAttribute("data-widget") ?? "";
    if (host instanceof HTMLElement && Object.hasOwn(widgets, name)) widgets[name](host);
    else console.error(`No widget "${name}" here. Check \`script\` in the page's front matter.`);
  }
}
