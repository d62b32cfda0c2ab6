// What every page's script does. The scripts themselves are in pages/.

import { uncoverFocus } from "./lib/in-view.js";
import { completeAddresses, enableLinks, linkFiguresToExplorer } from "./ui/page-links.js";

/** @param {Record<string, (host: HTMLElement) => void>} widgets by their `data-widget` names */
export function start(widgets) {
  enableLinks();
  linkFiguresToExplorer();
  completeAddresses();
  // The theme measures every heading whenever a widget changes the page's height, to mark the
  // current one in the table of contents. A phone does not show that table beside the page.
  const tables = innerWidth < 960 ? document.querySelectorAll("[data-md-component=toc]") : [];
  for (const table of tables) table.removeAttribute("data-md-component");
  addEventListener("focusin", uncoverFocus);
  for (const host of document.querySelectorAll("[data-widget]")) {
    const name = host.getAttribute("data-widget") ?? "";
    if (host instanceof HTMLElement && Object.hasOwn(widgets, name)) widgets[name](host);
    else console.error(`No widget "${name}" here. Check \`script\` in the page's front matter.`);
  }
}
