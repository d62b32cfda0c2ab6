// A scene as an SVG file, with the marks that the page's stylesheet gives it.

/** @import { Layout, SceneNode } from "./scene.js" */
import { setAttributes, svg } from "../lib/dom.js";
import { shifted } from "./art.js";
import { svgFile } from "./standalone.js";

/** For each kind of node: the class of its frame, and how far out that is. */
const FRAMES = Object.entries({
  picked: { role: "halo", out: 2 },
  wrong: { role: "guide", out: 5 },
});

/** @param {Layout} layout @param {string} description @param {string[]} notes go below it */
export function sceneFile(layout, description, notes) {
  const nodes = layout.nodes.map((node) => {
    const art = shifted([...copies(node.art), ...framesArt(node)], node.x, node.y);
    return setAttributes(art, { class: "node", ...node.data });
  });
  return svgFile([...copies(layout.behind), ...nodes], layout, description, notes.filter(Boolean));
}

/** @param {SceneNode} node */
function framesArt({ kind = "", width, height }) {
  return FRAMES.filter(([name]) => kind.includes(name)).map(([, { role, out }]) => {
    const box = { x: -out, y: -out, width: width + 2 * out, height: height + 2 * out };
    return svg("rect", { class: role, ...box, rx: 4 + out });
  });
}

/** @param {Element[]} art */
function copies(art) {
  return art.map((each) => /** @type {Element} */ (each.cloneNode(true)));
}
