// Runs the theme's search worker, whose address is this worker's name, and rewords its queries.

import { inSiteWords } from "../lib/search-words.js";

// The theme's numbers for its messages.
const [SETUP, QUERY] = [0, 2];
const worker = /** @type {any} */ (self);
let siteText = "";

// Added first, so the theme's listener gets the changed message.
addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    /** @type {{ title: string, text: string }[]} */
    const sections = message.data.docs;
    siteText = sections.map(({ title, text }) => `${title} ${text}`).join(" ").toLowerCase();
  } else if (message.type === QUERY) {
    worker.postMessage({ asked: message.data }); // the theme's answer, next, does not say
    message.data = inSiteWords(message.data, siteText);
  }
});
worker.importScripts(worker.name);
worker.postMessage("started");
