// A tree on screen: an element for each node, over one layer of arrows and labels.

/** @import { Attributes } from "../lib/dom.js" */
import { fill, html, imitate, setAttributes, svg } from "../lib/dom.js";
import { uncoverFocus } from "../lib/in-view.js";
import { canvas } from "./art.js";

/**
 * @typedef {object} SceneNode
 * @property {string} id keeps its element, and so its focus, from one drawing to the next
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
/** @typedef {Pick<SceneNode, "id" | "x" | "y" | "scale" | "folded">} Place */

const GLIDE_MILLISECONDS = 700;

/** @param {Place} node */
function placement(node) {
  return `translate(${node.x}px, ${node.y}px) scale(${node.folded ? 0 : node.scale ?? 1})`;
}

export class Scene {
  /** @param {string} label @param {() => void} onResize called when the width changes */
  constructor(label, onResize) {
    this.stage = html("div", { class: "scene" }, canvas(0, 0, svg("g")));
    this.element = html(
      "div",
      { class: "scene-frame", role: "group", "aria-label": label },
      this.stage,
    );
    /** @type {Map<string, HTMLElement>} */
    this.elements = new Map();
    /** @type {Layout} */
    this.layout = { width: 0, height: 0, nodes: [], behind: [] };
    this.measured = 0;
    this.gliding = 0;
    /** @type {{from: SceneNode, to: SceneNode}[]} */
    this.moving = [];
    new ResizeObserver(() => {
      const width = this.element.clientWidth;
      if (!width || width === this.measured) return;
      this.measured = width;
      requestAnimationFrame(onResize);
    }).observe(this.element);
  }

  /** The width to fit. */
  get room() {
    return (this.measured ||= this.element.clientWidth) - 4;
  }

  /** @param {Layout} layout */
  draw(layout) {
    imitate(this.stage.children[0].children[0], layout.behind);
    this.#furnish(layout);
    for (const node of layout.nodes) this.#place(node);
  }

  /** Sizes the stage, and gives each node its element. @param {Layout} layout */
  #furnish(layout) {
    const before = new Map(this.layout.nodes.map((node) => [node.id, node]));
    const { width, height } = layout;
    this.layout = layout;
    Object.assign(this.stage.style, { width: `${width}px`, height: `${height}px` });
    const scrolls = width > this.room + 4;
    setAttributes(this.element, {
      tabindex: scrolls ? 0 : null,
      "data-scrolls": scrolls ? "" : null,
    });
    // The layer itself stays: replacing it would restyle all the nodes that follow it.
    let previous = setAttributes(this.stage.children[0], { width, height });
    const wanted = new Set(layout.nodes.map((node) => node.id));
    for (const [id, element] of this.elements) {
      if (wanted.has(id)) continue;
      element.remove();
      this.elements.delete(id);
    }
    for (const node of layout.nodes) {
      const element = this.#element(node, before.get(node.id));
      if (previous.nextSibling !== element) previous.after(element);
      previous = element;
    }
  }

  /**
   * Draws a layout of the same nodes, and slides each from where it was. By script, as starting
   * dozens of CSS transitions holds up the first frame on a slow phone.
   * @param {Layout} layout
   */
  glide(layout) {
    const before = this.layout.nodes;
    // New arrows are a new element, which the stylesheet fades in.
    const layer = this.stage.children[0], behind = svg("g", {}, ...layout.behind);
    if (!layer.children[0].isEqualNode(behind)) fill(layer, behind);
    this.#furnish(layout);
    this.#arrive();
    if (!before.length || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      for (const node of layout.nodes) this.#place(node);
      return;
    }
    this.moving = layout.nodes.map((to, index) => ({ from: before[index], to }))
      .filter(({ from, to }) => !(from.folded && to.folded) && placement(from) !== placement(to));
    const started = performance.now();
    const frame = () => {
      const time = (performance.now() - started) / GLIDE_MILLISECONDS;
      if (time < 1) {
        for (const { from, to } of this.moving) this.#slide(from, to, time * time * (3 - 2 * time));
        this.gliding = requestAnimationFrame(frame);
      } else {
        this.#arrive();
        if (this.stage.contains(document.activeElement)) uncoverFocus();
      }
    };
    // The coming frame is the slide's first, in which every node is still where it was.
    this.gliding = requestAnimationFrame(() => this.gliding = requestAnimationFrame(frame));
  }

  /** @param {SceneNode} from @param {SceneNode} to @param {number} share of the way */
  #slide(from, to, share) {
    /** @param {number} a @param {number} b */
    const mix = (a = 1, b = 1) => a + (b - a) * share;
    const now = { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: mix(from.scale, to.scale) };
    this.#place({ id: to.id, ...now }, `${Math.sqrt(mix(+!from.folded, +!to.folded))}`);
  }

  /** Ends any slide, with each node where it was going. */
  #arrive() {
    cancelAnimationFrame(this.gliding);
    for (const { to } of this.moving.splice(0)) this.#place(to);
  }

  /** By property, as the browser then restyles only what has changed. @param {Place} node */
  #place(node, opacity = "") {
    const style = this.elements.get(node.id)?.style;
    if (style) Object.assign(style, { transform: placement(node), opacity });
  }

  /** @param {SceneNode} node @param {SceneNode} [before] as it was last drawn */
  #element(node, before) {
    const element = this.elements.get(node.id) ??
      (node.onClick ? html("button", { type: "button" }) : html("div", { role: "img" }));
    this.elements.set(node.id, element);
    element.onclick = node.onClick ?? null;
    const kind = `node ${node.kind ?? ""}`;
    setAttributes(element, { class: kind, "aria-label": node.label, ...node.data, ...node.aria });
    if (node.art === before?.art) return element;
    const picture = element.firstElementChild ?? element.appendChild(canvas(0, 0));
    imitate(setAttributes(picture, { width: node.width, height: node.height }), node.art);
    return element;
  }
}
