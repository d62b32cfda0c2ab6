// What a reader types into the site's search, as the site would write it.

/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\b(expecti)?mini? ?max\b/g, "$1minimax"],
  [/\bexpectimax\b/g, "expectiminimax"],
  [/(\bal(ph|f)a|α) ?(beta\b|β)/g, "alpha beta"],
  [/\bti[ck]+ ?ta[ck]+ ?toe\b/g, "tic tac toe"],
  [/\bconnect ?(4|four)\b/g, "connect four"],
  [/\b(2|two) ?ply\b/g, "two ply"],
  [/\bmisere\b/g, "misère"],
  [/\bcenter(s?)\b/g, "centre$1"],
  [/\bcolor(s?)\b/g, "colour$1"],
  [/\btrees\b/g, "tree"],
  [/\bcut offs?\b/g, "cutoff"],
];
const GROUPED_NUMBER = /\b\d{1,3}(?:[\s.,'’]?\d{3})+\b/g;
const FACTORIAL = /\b9 ?!/g; // without its "!", it would find any number that starts with 9
// As `separator` in mkdocs.yml, but for straight quotes: to the theme they mean "all these words".
const PUNCTUATION = /(?:['’]s\b|[^\p{L}\p{N}_.,"]|[.,](?!\d))+/gu;
// The theme takes each word for the start of one, so "a" would find "alpha-beta".
const FILLER = /(^| )(what|how|many|why|is|are|does|do|a|an|the|of|in|to)(?= )/g;

/**
 * @param {string} query
 * @param {string} siteText in lower case
 */
export function inSiteWords(query, siteText) {
  let words = query.normalize("NFKC").toLowerCase().replace(GROUPED_NUMBER, (typed) => {
    const grouped = typed.replace(/\D/g, "").replace(/\B(?=(\d{3})+$)/g, ",");
    return siteText.includes(grouped) ? grouped : typed;
  }).replace(FACTORIAL, "factorial").replace(PUNCTUATION, " ").trim();
  for (const [other, ours] of SPELLINGS) words = words.replace(other, ours);
  // "~1" lets a word that the site lacks be one letter off.
  return words.replace(FILLER, "").replace(
    /\p{L}{4,}(?![\p{L}\p{N}_.,])/gu,
    (word) => siteText.includes(word) ? word : `${word}~1`,
  );
}
