// Reading a page's address, without dropping any of it in silence.

import { quoted } from "./words.js";

/** Added by the site's search, and by sites that track their links. */
const NOT_OURS = /^(h|utm_.*|.*clid)$/;

/** What `URLSearchParams.get` passes over. @param {URLSearchParams} query @param {string[]} names */
export function queryDoubts(query, names) {
  return [...new Set(query.keys())].filter((name) => !NOT_OURS.test(name)).flatMap((name) => {
    if (!names.includes(name)) {
      return `${quoted(name)} in the address was ignored. This page reads ${names.join(", ")}.`;
    }
    const [first, ...others] = new Set(query.getAll(name));
    if (!others.length) return [];
    return `The address gives ${name} more than once. Only the first, ${quoted(first)}, was read.`;
  });
}
