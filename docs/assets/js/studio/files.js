// Files in and out. Between the page and the engine, bytes travel as base64.

import { pngFile } from "../drawing/png.js";

const FONTS = { 400: "assets/fonts/inter-regular.woff2", 700: "assets/fonts/inter-bold.woff2" };

/** @param {Blob} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} base64 */
export function fileOf(base64) {
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
}

/** An SVG as a picture cannot use the page's fonts, so they are put into it. @param {Blob} svg */
export async function pngInOurType(svg) {
  const faces = await Promise.all(
    Object.entries(FONTS).map(async ([weight, address]) => {
      const font = await base64Of(await (await fetch(address)).blob());
      return `@font-face{font-family:Inter;font-weight:${weight};src:url(data:;base64,${font})}`;
    }),
  );
  const text = (await svg.text()).replace("<title>", `<style>${faces.join("")}</style><title>`);
  return pngFile(new Blob([text]));
}
