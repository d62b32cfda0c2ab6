// What a reload needs besides the address: the last good picture, and the last keys typed.

/** @import { Picture } from "constants" */
/** @import { Work } from "./address.js" */
import { attempt } from "../ui/kept-store.js";
import { linkTo, readAddress } from "./address.js";

const KEY = "studio left";

/** Whether the page was opened afresh, and not reloaded or come back to. */
export function isNewVisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "navigate";
}

/** @param {{work: Work, picture: Picture | null}} state */
export function keepForReload({ work, picture }) {
  const kept = { hash: location.hash, link: linkTo(work), picture };
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
}

/** What was in view when this address was left.
 * @returns {{work: Work, picture: Picture | null} | null} */
export function keptForReload() {
  return attempt(() => {
    const { hash, link, picture } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    if (isNewVisit() || hash !== location.hash) return null;
    const isWhole = ["nodes", "notes", "aside", "offers", "suited", "inView"]
      .every((name) => Array.isArray(picture?.[name]));
    const { work } = readAddress(link.slice(link.indexOf("#")));
    return { work, picture: isWhole ? picture : null };
  });
}
