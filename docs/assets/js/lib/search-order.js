// The order of search results: the story and the glossary come before the pages that build on them.

/**
 * A result, as the theme gives it. The results of one page make a list, with the best first.
 * @typedef {object} Section
 * @property {string} location its address; only the top of a page has no "#"
 * @property {string} title with the words that were found in <mark>
 * @property {Record<string, boolean>} terms for each word of the query, whether it is there
 */

const FIRST_PAGES = [
  "index.html",
  "trees.html",
  "counting.html",
  "symmetry.html",
  "two-ply.html",
  "rating.html",
  "playing.html",
  "glossary.html",
];

/**
 * Puts first a page that the query names, and then the story and the glossary, wherever they have
 * as many of its words as any page has. Of those, a match in a heading comes first, and the rest
 * are in reading order, as the page that first uses a word is the one that explains it.
 * Within a page, a heading that is the whole query comes first. Otherwise the theme's order stays.
 * @param {Section[][]} pages @param {string} query in lower case, with spaces between its words
 */
export function storyFirst(pages, query) {
  const most = Math.max(...pages.flat().map(wordsFound));
  /** @param {Section[]} sections */
  function rank(sections) {
    const top = sections.find(({ location }) => !location.includes("#")) ?? sections[0];
    if (titleWords(top).startsWith(query)) return 0;
    const found = sections.filter((section) => wordsFound(section) === most);
    const place = FIRST_PAGES.indexOf(top.location);
    if (place < 0 || !found.length) return 2 + FIRST_PAGES.length;
    return found.some(({ title }) => title.includes("<mark")) ? 1 : 2 + place;
  }
  /** @param {Section} section */
  const headingRank = (section) => titleWords(section) === query ? 0 : 1;
  return sortedBy(pages, rank).map((sections) => sortedBy(sections, headingRank));
}

/** @template T @param {T[]} items @param {(item: T) => number} rank */
function sortedBy(items, rank) {
  return [...items].sort((one, other) => rank(one) - rank(other));
}

/** @param {Section} section */
function wordsFound({ terms }) {
  return Object.values(terms).filter(Boolean).length;
}

/** @param {Section} section */
function titleWords({ title }) {
  return title.replace(/<.*?>/g, "").replaceAll("-", " ").toLowerCase();
}
