/**
 * The studio's address, from a page of the site.
 * @param {Record<string, string | false>} pairs `draw`'s options. Empty ones are left out
 */
export function studioLink(pairs) {
  const query = new URLSearchParams();
  for (const [name, text] of Object.entries(pairs)) if (text) query.set(name, text);
  // Mail drops a last dot. With no fragment at all, the studio would show its first example.
  const text = `${query}`.replaceAll("%2C", ",").replaceAll("%3A", ":").replace(/\.$/, "%2E");
  return `studio.html#${text || "position="}`;
}
