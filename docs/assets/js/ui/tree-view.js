// A tree in a frame that scrolls. It is one Tab stop, in which the arrow keys move.

/** @import { ViewNode } from "../analysis/view-tree.js" */
/** @import { PlacedNode, TreeArt, TreeLayout } from "../drawing/tree-art.js" */
import { canvas } from "../drawing/art.js";
import { boxAround, familiesFit } from "../drawing/layouts/families.js";
import { fill, html, setAttributes, svg } from "../lib/dom.js";
import { uncover } from "../lib/in-view.js";
import { inSlices, painted } from "../lib/slices.js";

/**
 * @typedef {object} Actions
 * @property {(node: ViewNode, onRating: boolean) => void} click
 * @property {(node: ViewNode) => void} space
 * @property {(node: ViewNode) => void} enter
 * @property {(node: ViewNode) => void} arrive by an arrow key
 * @property {() => void} resize
 */

const REACH = 5; // how near to a node a click must be
const OVERHANG = 18; // how far a node's art may reach out of its box
const FEW_NODES = 16; // are painted in less time than it takes to ask which are in view
const SCROLL_BAR = 18;
const PEEK = 42; // how much shows beyond the picked node, if there is room

export class TreeView {
  /** @type {TreeArt | undefined} */
  art;
  /** @type {ViewNode | undefined} */
  #picked;
  /** Every tree is drawn on this one element, which so keeps the focus. */
  canvas = svg("svg", { role: "tree", tabindex: 0 });
  /** @type {{width: number, height: number} | undefined} */
  #room;
  #ring = svg("rect", { class: "ring", rx: 7 });
  #pinned = html("div", { class: "pinned" });
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.stage = html("div", { class: "tree-stage" }, this.canvas, this.#pinned);
    this.element = html("div", { class: "tree-frame", role: "group" }, this.stage);
    this.hint = html(
      "p",
      { class: "hint scroll-hint" },
      "Scroll inside the frame to see the whole tree.",
    );
    this.canvas.addEventListener("focus", () => {
      if (this.canvas.matches(":focus-visible")) requestAnimationFrame(() => this.showPicked());
    });
    this.canvas.addEventListener("click", (event) => this.#click(event));
    this.canvas.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => {
      this.#room = undefined;
      requestAnimationFrame(actions.resize);
    }).observe(this.element);
  }

  /** The size to fit, clear of any scroll bars. It is kept, as measuring lays out the page. */
  get room() {
    const bar = matchMedia("(pointer: coarse)").matches ? 2 : SCROLL_BAR, frame = this.element;
    return this.#room ??= { width: frame.offsetWidth - bar, height: frame.offsetHeight - bar };
  }

  /** When the page around it changes: the old tree need not be styled again to measure the room. */
  clear() {
    fill(this.canvas);
    this.art = this.#room = undefined;
  }

  /** @param {TreeArt} art on `canvas` @param {string} label @param {boolean} scrolls */
  draw(art, label, scrolls) {
    const top = art.layout.nodes[0].node.moves.length;
    for (const [{ moves }, { element }] of art.parts) {
      element.setAttribute("role", "treeitem");
      element.setAttribute("aria-level", `${1 + moves.length - top}`);
    }
    art.parts.get(art.tree.root)?.element.setAttribute("data-current", "");
    setAttributes(this.canvas, { "aria-label": label, "aria-busy": null });
    this.canvas.append(this.#ring);
    const name = scrolls ? "The tree, in a frame that scrolls" : "The tree";
    setAttributes(this.element, { "aria-label": name, "data-scrolls": scrolls ? "" : null });
    fill(this.#pinned, scrolls && plyLabels(art.layout));
    this.art = art;
    this.#picked = undefined;
  }

  /** Paints the nodes that are in view now, and the rest once those are on screen. */
  paintInViewFirst() {
    const { art } = this;
    if (!art) return;
    const { nodes } = art.layout, inView = nodes.length > FEW_NODES ? this.#inView(art) : nodes;
    art.paint(inView.map(({ node }) => node));
    if (inView.length === nodes.length) return;
    this.canvas.ariaBusy = "true";
    const isCurrent = () => this.art === art;
    const rest = function* () {
      for (const { node } of nodes) if (isCurrent()) yield void art.paint([node]);
    };
    painted().then(() =>
      inSlices(rest(), () => isCurrent() && this.canvas.removeAttribute("aria-busy"))
    );
  }

  /** With those above the screen, as the page may be about to scroll up to the root.
   * @param {TreeArt} art */
  #inView({ layout: { nodes, scale = 1 } }) {
    const frame = this.element.getBoundingClientRect(),
      origin = this.canvas.getBoundingClientRect();
    const bottom = this.scrolls ? frame.bottom : innerHeight;
    return nodes.filter(({ x, y, width, height }) =>
      origin.left + (x - OVERHANG) * scale < frame.right &&
      origin.left + (x + width + OVERHANG) * scale > frame.left &&
      origin.top + (y - OVERHANG) * scale < bottom &&
      origin.top + (y + height + OVERHANG) * scale > frame.top
    );
  }

  get scrolls() {
    return this.element.hasAttribute("data-scrolls");
  }

  /** @param {ViewNode} node @param {boolean} marked whether it is ringed even without the focus */
  pick(node, marked) {
    const parts = this.art?.parts.get(node);
    this.#ring.classList.toggle("marked", marked);
    if (!this.art || !parts || node === this.#picked) return;
    if (this.#picked) this.art.parts.get(this.#picked)?.element.removeAttribute("id");
    this.#picked = node;
    parts.element.id = `node-${node.moves.join("_")}`;
    this.canvas.setAttribute("aria-activedescendant", parts.element.id);
    const { x, y, width, height } = parts.placed;
    setAttributes(this.#ring, { x: x - 3, y: y - 3, width: width + 6, height: height + 6 });
  }

  /** Scrolls the frame, and never the page, until the picked node shows. So do its children, which
   * are the reason for its rating, if they fit. @param {boolean} centred or else as little as it can */
  scrollToPicked(centred = false) {
    const node = this.#picked, layout = this.art?.layout, frame = this.element;
    if (!node || !layout) return;
    const children = familiesFit(layout, [node], this.room) ? node.children : [];
    const { left, top, width, height } = boxAround(layout, [node, ...children]);
    const peek = centred ? Infinity : PEEK;
    frame.scrollTo(
      scrollShowing(this.stage.offsetLeft + left, width, frame.scrollLeft, frame.clientWidth, peek),
      scrollShowing(this.stage.offsetTop + top, height, frame.scrollTop, frame.clientHeight, peek),
    );
  }

  /** For the keyboard, it scrolls the page as well. */
  showPicked() {
    if (this.scrolls) this.scrollToPicked();
    if (this.canvas.matches(":focus-visible")) uncover(this.pickedBox);
  }

  get pickedBox() {
    return this.#ring.getBoundingClientRect();
  }

  focus() {
    this.canvas.focus({ preventScroll: true });
  }

  /** By place, as a node is mostly empty space. @param {MouseEvent} event */
  #click({ target, clientX, clientY }) {
    if (!this.art || !(target instanceof Element)) return;
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = width / this.art.layout.width;
    const [x, y] = [(clientX - left) / scale, (clientY - top) / scale];
    const hit = [...this.art.parts.values()];
    const parts = hit.find(({ element }) => element.contains(target)) ??
      hit.find(({ placed }) => isNear(placed, x, y));
    if (parts) this.#actions.click(parts.placed.node, Boolean(target.closest(".rating-target")));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const node = this.#picked, { key, altKey, ctrlKey, metaKey } = event;
    if (!this.art || !node || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    const ways = waysFrom(node, this.art);
    if (key === " ") this.#actions.space(node);
    else if (key === "Enter") this.#actions.enter(node);
    else if (Object.hasOwn(ways, key)) this.#actions.arrive(ways[key] ?? node);
    else return;
    event.preventDefault();
  }
}

/** Along one direction, the scroll nearest to the present one at which a box shows.
 * @param {number} start of the box @param {number} size @param {number} present
 * @param {number} room @param {number} peek the air round the box, as far as the room allows */
function scrollShowing(start, size, present, room, peek) {
  const air = Math.min(peek, (room - size) / 2);
  return Math.min(start - air, Math.max(present, start + size + air - room));
}

/** A copy that stays in view while the tree scrolls. @param {TreeLayout} layout */
function plyLabels({ down, width, height, labels, labelRoom, scale = 1 }) {
  if (!labelRoom) return null;
  const copies = labels.map((label) => /** @type {Element} */ (label.cloneNode(true)));
  const [across, tall] = down ? [labelRoom, height] : [width, labelRoom];
  const strip = canvas(across * scale, tall * scale, ...copies);
  return setAttributes(strip, { viewBox: `0 0 ${across} ${tall}` });
}

/** @param {PlacedNode} placed @param {number} x @param {number} y */
function isNear(placed, x, y) {
  return Math.abs(placed.x + placed.width / 2 - x) < placed.width / 2 + REACH &&
    Math.abs(placed.y + placed.height / 2 - y) < placed.height / 2 + REACH;
}

/** Where each key leads. @param {ViewNode} node @param {TreeArt} art
 * @returns {Record<string, ViewNode | undefined>} */
function waysFrom(node, { parts, layout, tree }) {
  const ply = [...parts.keys()].filter((each) => each.moves.length === node.moves.length);
  const [before, after] = [-1, 1].map((step) => ply[ply.indexOf(node) + step]);
  const parent = node.parent && parts.has(node.parent) ? node.parent : undefined;
  const child = node.children[0];
  return {
    Home: tree.root,
    End: ply.at(-1),
    ...(layout.down
      ? { ArrowUp: parent, ArrowDown: child, ArrowLeft: before, ArrowRight: after }
      : { ArrowLeft: parent, ArrowRight: child, ArrowUp: before, ArrowDown: after }),
  };
}
