// A tree on screen: an element for each node, over one layer of arrows and labels.

/** @import { Attributes } from "../lib/dom.js" */
import { fill, html, setAttributes, svg } from "../lib/dom.js";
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
 * @property {Element[]} art the same elements as last time are not drawn again
 * @property {string} label
 * @property {() => void} [onClick] makes it a button
 * @property {HTMLElement} [overlay] controls of its own
 * @property {string} [kind] classes
 * @property {Attributes} [data] kept in a saved SVG too
 * @property {Attributes} [aria]
 */
/** @typedef {{width: number, height: number, nodes: SceneNode[], behind: Element[]}} Layout */

const GLIDE_MILLISECONDS = 700;

/** @param {SceneNode} node */
function placement(node) {
  const scale = node.folded ? 0 : node.scale ?? 1;
  return `transform:translate(${node.x}px,${node.y}px) scale(${scale})`;
}

export class Scene {
  /** @param {string} label @param {() => void} onResize called when the width changes */
  constructor(label, onResize) {
    this.stage = html("div", { class: "scene" }, canvas(0, 0));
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
    this.layout = layout;
    this.stage.style.width = `${layout.width}px`;
    this.stage.style.height = `${layout.height}px`;
    const scrolls = layout.width > this.room + 4;
    setAttributes(this.element, {
      tabindex: scrolls ? 0 : null,
      "data-scrolls": scrolls ? "" : null,
    });
    // The layer itself stays: replacing it would restyle all the nodes that follow it.
    let previous = setAttributes(this.stage.children[0], {
      width: layout.width,
      height: layout.height,
    });
    const behind = svg("g", {}, ...layout.behind);
    if (!previous.firstChild?.isEqualNode(behind)) fill(previous, behind);
    const wanted = new Set(layout.nodes.map((node) => node.id));
    for (const [id, element] of this.elements) {
      if (wanted.has(id)) continue;
      element.remove();
      this.elements.delete(id);
    }
    for (const node of layout.nodes) {
      const element = this.#element(node);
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
    this.draw(layout);
    cancelAnimationFrame(this.gliding);
    if (!before.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const moving = layout.nodes.map((to, index) => ({ from: before[index], to }))
      .filter(({ from, to }) => placement(from) !== placement(to) && !(from.folded && to.folded));
    const started = performance.now();
    const frame = () => {
      const time = Math.min(1, (performance.now() - started) / GLIDE_MILLISECONDS);
      const share = time * time * (3 - 2 * time);
      for (const { from, to } of moving) {
        /** @param {number} a @param {number} b */
        const mix = (a = 1, b = 1) => a + (b - a) * share;
        const now = {
          ...to,
          folded: false,
          x: mix(from.x, to.x),
          y: mix(from.y, to.y),
          scale: mix(from.scale, to.scale),
        };
        const fade = `;opacity:${Math.sqrt(mix(+!from.folded, +!to.folded))}`;
        this.elements.get(to.id)?.setAttribute(
          "style",
          time < 1 ? placement(now) + fade : placement(to),
        );
      }
      if (time < 1) this.gliding = requestAnimationFrame(frame);
      else if (this.stage.contains(document.activeElement)) uncoverFocus();
    };
    frame();
  }

  /** @param {SceneNode} node */
  #element(node) {
    const role = node.overlay ? "group" : "img";
    const element = this.elements.get(node.id) ??
      (node.onClick ? html("button", { type: "button" }) : html("div", { role }));
    this.elements.set(node.id, element);
    element.onclick = node.onClick ?? null;
    element.style.cssText = placement(node);
    const kind = `node ${node.kind ?? ""}`;
    setAttributes(element, { class: kind, "aria-label": node.label, ...node.data, ...node.aria });
    if (element.firstChild?.firstChild === node.art[0]) return element;
    const art = canvas(node.width, node.height, ...node.art);
    if (!element.firstChild) fill(element, art, node.overlay);
    else if (!element.firstChild.isEqualNode(art)) element.firstChild.replaceWith(art);
    return element;
  }

  /** @param {string} id */
  focus(id) {
    this.elements.get(id)?.focus({ preventScroll: true });
  }
}
