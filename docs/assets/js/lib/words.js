// Numbers, lists and names in sentences.

/** @param {number | bigint} number @param {string} noun @param {string} plural */
export function counted(number, noun, plural = `${noun}s`) {
  return `${grouped(number)} ${Number(number) === 1 ? noun : plural}`;
}

/** By hand: the first use of `Intl` would slow a click down. @param {number | bigint} number */
export function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A value as a textbook prints it. @param {number | string} value */
export function numberText(value) {
  return String(value).replace("Infinity", "∞").replaceAll("-", "−");
}

/** @param {number} rating */
export function ratingNumeral(rating) {
  return ["−1", "0", "+1"][rating + 1];
}

/** How a game ended for the reader. @param {number} outcome @param {boolean} isPlayerOne */
export function resultWords(outcome, isPlayerOne) {
  if (outcome === 0) return "It is a tie.";
  return (outcome > 0) === isPlayerOne ? "You win!" : "You lose.";
}

/** @param {(string | number)[]} items @param {string} last the word before the last item */
export function listed(items, last = "and") {
  return [items.slice(0, -1).join(", "), String(items.at(-1))].filter(Boolean).join(` ${last} `);
}

/** A, B, … Z, A2, B2, … @param {number} index */
export function letter(index) {
  return String.fromCharCode(65 + index % 26) + (index < 26 ? "" : Math.floor(index / 26) + 1);
}

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** Somebody's text, short enough for a message. @param {string} text */
export function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** A short word that changes if the text does. It is no secret. @param {string} text */
export function digest(text) {
  return [...text].reduce((sum, each) => sum * 31 + each.charCodeAt(0) >>> 0, 7).toString(36);
}
