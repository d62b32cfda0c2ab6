// A tree on screen: an element for each node, over one layer of arrows and labels.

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

const ARROW_HEADS = { down: "m-3 -4.5l3 4.5l3 -4.5", right: "m-4.5 -3l4.5 3l-4.5 3" };

const GLIDE_MILLISECONDS = 700;

/** @param {SceneNode} node */
function placement(node) {
  const scale = node.folded ? 0 : node.scale ?? 1;
  return `transform:translate(${node.x}px,${node.y}px) scale(${scale})`;
}

class Scene {
  /** @param {string} label @param {() => void} render called again when the width changes */
  constructor(label, render) {
    this.stage = html("div", { class: "scene" }, picture(0, 0));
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
      requestAnimationFrame(render);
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
    const art = picture(node.width, node.height, ...node.art);
    if (!element.firstChild) fill(element, art, node.overlay);
    else if (!element.firstChild.isEqualNode(art)) element.firstChild.replaceWith(art);
    return element;
  }

  /** @param {string} id */
  focus(id) {
    this.elements.get(id)?.focus({ preventScroll: true });
  }

  /** What is on screen, as a file that needs no stylesheet. @param {string} description */
  standalone(description) {
    const margin = 14, { nodes, behind } = this.layout;
    const width = this.layout.width + 2 * margin, height = this.layout.height + 2 * margin;
    /** @param {Element[]} art */
    const copies = (art) => art.map((each) => /** @type {Element} */ (each.cloneNode(true)));
    const cards = nodes.map((node) =>
      setAttributes(shifted(copies(node.art), node.x, node.y), { class: "node", ...node.data })
    );
    const file = svg(
      "svg",
      { class: "gt", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
      svg("title", {}, description),
      svg("style", {}, DATA.standaloneCss),
      svg("rect", { class: "backdrop", width, height, rx: 8 }),
      shifted([...copies(behind), ...cards], margin, margin),
    );
    return new XMLSerializer().serializeToString(file);
  }
}

/** @param {string} path @param {"down" | "right"} arriving */
function arrowArt(path, arriving, kind = "") {
  return svg("path", { class: `edge ${kind}`, d: path + ARROW_HEADS[arriving] });
}

/** From the bottom of one node to the top of another.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
function arrowDown(x1, y1, x2, y2, kind = "") {
  const bend = (y1 + y2 - 7) / 2;
  return arrowArt(
    `M${x1} ${y1}C${x1} ${bend} ${x2} ${bend} ${x2} ${y2 - 7}V${y2 - 1.5}`,
    "down",
    kind,
  );
}

/** Down a trunk, then right into a node's side.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
function arrowFromTrunk(x1, y1, x2, y2, kind = "") {
  return arrowArt(`M${x1} ${y1}V${y2 - 6}q0 6 6 6H${x2 - 1.5}`, "right", kind);
}

/**
 * Parents first, then left to right.
 * @template {{children: T[]}} T
 * @param {T} root
 * @returns {T[]}
 */
function walk(root) {
  return [root, ...root.children.flatMap(walk)];
}

/**
 * @template {{children: T[]}} T
 * @param {T} root
 * @returns {T[]}
 */
function leavesOf(root) {
  return walk(root).filter((node) => !node.children.length);
}

/**
 * A column for each leaf, and each parent over the middle of its children.
 * @template {{children: T[]}} T
 * @param {T} root
 * @returns {(node: T) => number}
 */
function columnsOf(root) {
  const columns = new Map(leavesOf(root).map((leaf, index) => [leaf, index]));
  /** @param {T} node */
  const column = (node) => columns.get(node) ?? 0;
  for (const node of walk(root).reverse().filter((node) => node.children.length)) {
    const ends = [node.children[0], node.children[node.children.length - 1]];
    columns.set(node, (column(ends[0]) + column(ends[1])) / 2);
  }
  return column;
}
