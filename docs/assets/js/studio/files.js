// Files in and out. Between the page and the engine, bytes travel as base64.

import { pngFile } from "../drawing/png.js";

const FONTS = { 400: "assets/fonts/inter-regular.woff2", 700: "assets/fonts/inter-bold.woff2" };
const MOST_BYTES = 4 * 2 ** 20;

/**
 * The text of a file that the reader opened: UTF-8, or UTF-16 with its byte-order mark.
 * Anything else throws an error that says what to do. @param {File} file
 */
export async function textOf(file) {
  if (file.size > MOST_BYTES) throw Error("holds more than 1 MB of text. Try a smaller file.");
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw Error("cannot be read. Open a file.");
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes); // with U+FFFD for what it cannot read
  if (text.includes("\ufffd") || text.includes("\0")) {
    throw Error("is not plain text in a known encoding. Save it as UTF-8.");
  }
  return text.replace(/\r\n?/g, "\n");
}

/** @param {string} base64 */
export function fileOf(base64) {
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
}

/** @param {Blob | Response} file */
export async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** An SVG as a picture cannot use the page's fonts, so they are put into it.
 * @param {string} svg @param {number} [sharpness] */
export async function pngInOurType(svg, sharpness) {
  const faces = await Promise.all(
    Object.entries(FONTS).map(async ([weight, address]) => {
      const font = await base64Of(await fetch(address));
      return `@font-face{font-family:Inter;font-weight:${weight};src:url(data:;base64,${font})}`;
    }),
  );
  const text = svg.replace("<title>", `<style>${faces.join("")}</style><title>`);
  return pngFile(new Blob([text]), sharpness);
}
