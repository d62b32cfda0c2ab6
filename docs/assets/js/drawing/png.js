const MOST_PIXELS = 16e6, LONGEST_SIDE = 16e3; // of a canvas, on a phone

/** @param {Blob} drawing an SVG file @param {number} sharpness pixels for each of its own
 * @returns {Promise<Blob>} */
export async function pngFile(drawing, sharpness = 3) {
  const image = new Image();
  // Not a blob's address, which would taint the canvas in a sandboxed frame.
  image.src = `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`;
  await image.decode();
  const { width, height } = image, canvas = document.createElement("canvas");
  const limits = [Math.sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / Math.max(width, height)];
  const scale = Math.min(sharpness, ...limits);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((file) => file ? resolve(file) : reject()));
}
