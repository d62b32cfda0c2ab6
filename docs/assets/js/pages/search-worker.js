// Runs the theme's search worker, whose address is this worker's name, rewords its queries,
// and reorders its results.

import { storyFirst } from "../lib/search-order.js";
import { inSiteWords } from "../lib/search-words.js";

// The theme's numbers for its messages.
const [SETUP, QUERY, RESULT] = [0, 2, 3];
const worker = /** @type {any} */ (self);
let siteText = "", query = "";

// Added first, so the theme's listener gets the changed message.
addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    /** @type {{ title: string, text: string }[]} */
    const sections = message.data.docs;
    siteText = sections.map(({ title, text }) => `${title} ${text}`).join(" ").toLowerCase();
  } else if (message.type === QUERY) {
    worker.postMessage({ asked: message.data }); // the theme's answer, next, does not say
    query = inSiteWords(message.data, siteText).trim();
    message.data = query;
  }
});

const send = worker.postMessage.bind(worker);
/** @param {any} message */
worker.postMessage = (message) => {
  if (message.type === RESULT) message.data.items = storyFirst(message.data.items, query);
  send(message);
};
worker.importScripts(worker.name);
worker.postMessage("started");
