// Values with no rounding, as in values.py.

import { InputProblem } from "./input-problem.js";

/**
 * A number stands for the decimal that it prints as. A fraction in lowest terms, such as "7/3", is
 * kept only if none does. So equal values are `===`.
 * @typedef {number | string} Value
 */
/** @typedef {[top: bigint, bottom: bigint]} Fraction */

const TOO_LONG = 2n ** 3000n;

/** @param {bigint} top @param {bigint} bottom @returns {Fraction} */
function reduced(top, bottom) {
  let [a, b] = [top < 0 ? -top : top, bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}

/** @param {Value} value finite, or text such as "2/6", "-.5e3" or "25%" */
export function exactly(value) {
  const [decimal, bottom = 1] = String(value).replace("%", "/100").split("/");
  const [digits, exponent = 0] = decimal.split("e"), [whole, places = ""] = digits.split(".");
  const shift = Number(exponent) - places.length, scale = 10n ** BigInt(Math.abs(shift));
  const top = BigInt(whole + places);
  return shift < 0 ? reduced(top, BigInt(bottom) * scale) : reduced(top * scale, BigInt(bottom));
}

/** @param {Fraction} fraction */
export function fractionText([top, bottom]) {
  return bottom === 1n ? `${top}` : `${top}/${bottom}`;
}

/** @param {Fraction} fraction */
function approximately([top, bottom]) {
  const places = BigInt(String(bottom).length * 4 + 20); // all of them, if the decimal ends
  return Number(`${top * 10n ** places / bottom}e-${places}`);
}

/** @param {Fraction} fraction @returns {Value} */
function valueOf(fraction) {
  const near = approximately(fraction), text = fractionText(fraction);
  return !isInfinite(near) && fractionText(exactly(near)) === text ? near : text;
}

/** @param {Value} value */
export function isInfinite(value) {
  return value === Infinity || value === -Infinity;
}

/** @param {Value} one @param {Value} other */
export function isLess(one, other) {
  if (typeof one === "number" && typeof other === "number") return one < other;
  if (isInfinite(one) || isInfinite(other)) return one === -Infinity || other === Infinity;
  const [[a, b], [c, d]] = [exactly(one), exactly(other)];
  return a * d < c * b;
}

/** @param {Value} one @param {Value} other */
export function higher(one, other) {
  return isLess(one, other) ? other : one;
}

/** @param {Value} one @param {Value} other */
export function lower(one, other) {
  return isLess(other, one) ? other : one;
}

/** @param {Fraction[]} fractions */
export function sum(fractions) {
  return fractions.reduce(([a, b], [c, d]) => {
    const total = reduced(a * d + c * b, b * d);
    if (total[1] < TOO_LONG) return total;
    throw new InputProblem("These chances make fractions too long to work with. Use rounder ones.");
  }, [0n, 1n]);
}

/** @param {Fraction[]} chances @param {Value[]} values @returns {Value} */
export function average(chances, values) {
  const possible = chances.map((chance, index) => ({ chance, value: values[index] }))
    .filter(({ chance }) => chance[0]);
  const [infinite, opposite] = new Set(possible.map(({ value }) => value).filter(isInfinite));
  if (opposite) {
    throw new InputProblem(
      "A chance node can lead to both inf and -inf, which have no average. " +
        "Use large numbers in their place.",
    );
  }
  return infinite ?? valueOf(sum(possible.map(({ chance, value }) => {
    const [top, bottom] = exactly(value);
    return [chance[0] * top, chance[1] * bottom];
  })));
}

/** A fraction, a decimal or infinity as somebody types it, or null. @param {string} typed */
export function readValue(typed) {
  const text = typed.trim().replace(/[−–]/, "-").replace(/\s*\/\s*/, "/");
  if (/^[-+]?(inf|infinity|∞)$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  const readable = /^[-+]?(\d+\/0*[1-9]\d*|(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?)$/i.test(text);
  return readable ? valueOf(exactly(text.toLowerCase())) : null;
}
