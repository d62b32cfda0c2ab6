// A tree on screen: an element for each node, over one layer of arrows and labels.

/** @import { Attributes } from "../lib/dom.js" */
import { fill, html, imitate, setAttributes, svg } from "../lib/dom.js";
import { uncoverAbove, uncoverSideways } from "../lib/in-view.js";
import { painted } from "../lib/slices.js";
import { canvas } from "./art.js";

/**
 * @typedef {object} SceneNode
 * @property {string} id by which a widget asks for its element
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} [scale]
 * @property {boolean} [folded] out of view, but kept to slide back in
 * @property {Element[]} art the same array as last time is not drawn again
 * @property {string} label
 * @property {() => void} [onClick] makes it a button
 * @property {string} [kind] classes
 * @property {Attributes} [data] kept in a saved SVG too
 * @property {Attributes} [aria]
 */
/** @typedef {{width: number, height: number, nodes: SceneNode[], behind: Element[]}} Layout */

const NAME_BELOW = 12; // the room under a leaf for its name

export class Scene {
  /** The nth node keeps its element, and so its focus, from one drawing to the next.
   * @type {HTMLElement[]} */
  #elements = [];
  #layer = canvas(0, 0, svg("g"));
  #measured = 0;
  /** @type {Layout} */
  layout = { width: 0, height: 0, nodes: [], behind: [] };
  stage = html("div", { class: "scene" }, this.#layer);
  element = html("div", { class: "scene-frame", role: "group" }, this.stage);

  /** @param {string} label @param {() => void} onResize called when the width changes */
  constructor(label, onResize) {
    this.element.setAttribute("aria-label", label);
    new ResizeObserver(() => {
      const width = this.element.clientWidth;
      if (!width || width === this.#measured) return;
      this.#measured = width;
      requestAnimationFrame(onResize);
    }).observe(this.element);
  }

  /** The width to fit. */
  get room() {
    return (this.#measured ||= this.element.clientWidth) - 4;
  }

  /** @param {string} id */
  elementOf(id) {
    return this.#elements[this.layout.nodes.findIndex((node) => node.id === id)];
  }

  /** Brings these nodes into view, one by one. If they do not all fit, the last ones show.
   * @param {string[]} ids @param {Element} panel which may stick to the bottom of the screen */
  uncover(ids, panel) {
    for (const id of ids) {
      const box = this.elementOf(id).getBoundingClientRect();
      uncoverSideways(box, this.element);
      uncoverAbove({ top: box.top, bottom: box.bottom + NAME_BELOW }, panel);
    }
  }

  /** @param {Layout} layout */
  draw(layout) {
    imitate(this.#layer.children[0], layout.behind);
    this.#furnish(layout);
    this.#place();
  }

  /** Draws a layout of the same nodes, which the stylesheet slides to their new places.
   * @param {Layout} layout */
  async glide(layout) {
    const slides = this.#elements.length && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    // New arrows are a new element, which the stylesheet fades in.
    const behind = svg("g", {}, ...layout.behind);
    if (!this.#layer.children[0].isEqualNode(behind)) fill(this.#layer, behind);
    this.#furnish(layout);
    // Starting dozens of transitions would hold up the click's paint on a slow phone.
    if (slides) await painted();
    this.#place();
  }

  /** Sizes the stage, and gives each node its element. @param {Layout} layout */
  #furnish(layout) {
    const { width, height, nodes } = layout, before = this.layout.nodes;
    this.layout = layout;
    Object.assign(this.stage.style, { width: `${width}px`, height: `${height}px` });
    const scrolls = width > this.room + 4;
    setAttributes(this.element, {
      tabindex: scrolls ? 0 : null,
      "data-scrolls": scrolls ? "" : null,
    });
    setAttributes(this.#layer, { width, height });
    for (const spare of this.#elements.splice(nodes.length)) spare.remove();
    for (const [index, node] of nodes.entries()) {
      const element = this.#elements[index] ??= this.stage.appendChild(blankElement(node));
      element.onclick = node.onClick ?? null;
      const kind = `node ${node.kind ?? ""}`;
      setAttributes(element, { class: kind, "aria-label": node.label, ...node.data, ...node.aria });
      if (node.art === before[index]?.art) continue;
      const size = { width: node.width, height: node.height };
      imitate(setAttributes(element.children[0], size), node.art);
    }
  }

  /** By property, as the browser then restyles only what has changed. */
  #place() {
    for (const [index, { x, y, scale = 1, folded }] of this.layout.nodes.entries()) {
      const transform = `translate(${x}px, ${y}px) scale(${folded ? 0 : scale})`;
      this.#elements[index].style.transform = transform;
    }
  }
}

/** @param {SceneNode} node */
function blankElement({ onClick }) {
  if (onClick) return html("button", { type: "button" }, canvas(0, 0));
  return html("div", { role: "img" }, canvas(0, 0));
}
