// A tree as one SVG, in which any node's rating can be shown or hidden.

/** @import { ViewNode, ViewTree } from "../analysis/view-tree.js" */
import { ratingWords } from "../games/game.js";
import { fill, setAttributes, svg } from "../lib/dom.js";

/**
 * @typedef {object} PlacedNode
 * @property {ViewNode} node
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {() => Element[]} art
 * @property {(rating: number | null) => Element} ratingArt all that would give the rating away
 * @property {string} arrow the path of the arrow into it, if any
 * @property {string} [words] more for its label
 */

/**
 * @typedef {object} TreeLayout
 * @property {number} width
 * @property {number} height
 * @property {number} [scale]
 * @property {boolean} down or else from left to right
 * @property {PlacedNode[]} nodes ply by ply
 * @property {Element[]} labels
 * @property {number} [labelRoom] the strip that the labels of the plies take
 */

/** @typedef {(node: ViewNode) => boolean} IsRated */

export class TreeArt {
  /** @param {ViewTree} tree @param {TreeLayout} layout */
  constructor(tree, layout, canvas = svg("svg")) {
    const { width, height, scale = 1 } = layout;
    this.tree = tree;
    this.layout = layout;
    this.parts = new Map(layout.nodes.map((placed) => [placed.node, partsOf(placed)]));
    const parts = [...this.parts.values()];
    this.arrows = svg(
      "g",
      { "aria-hidden": "true" },
      ...layout.labels,
      ...parts.map((each) => each.arrow),
    );
    const size = {
      width: width * scale,
      height: height * scale,
      viewBox: `0 0 ${width} ${height}`,
    };
    this.element = setAttributes(canvas, { class: "gt", ...size });
    fill(canvas, this.arrows, ...parts.map((each) => each.element));
  }

  /** Fills in these nodes, by default all, which are empty until then.
   * @param {Iterable<ViewNode>} nodes */
  paint(nodes = this.parts.keys()) {
    for (const node of nodes) {
      const parts = this.parts.get(node);
      if (!parts || parts.ratingArt) continue;
      parts.ratingArt = parts.placed.ratingArt(parts.rating ?? null);
      parts.element.append(...parts.placed.art(), parts.ratingArt);
    }
    return this;
  }

  /** Changes only what differs from the last time. @param {IsRated} isRated */
  rate(isRated) {
    const { game, path } = this.tree;
    for (const [node, parts] of this.parts) {
      const rating = isRated(node) ? game.facts(node.position).rating : null;
      if (rating !== parts.rating) {
        parts.rating = rating;
        const old = parts.ratingArt;
        if (old) old.replaceWith(parts.ratingArt = parts.placed.ratingArt(rating));
        setAttributes(parts.element, { "data-rating": rating, "aria-label": this.label(node) });
      }
      if (!node.children.length || path.includes(node)) continue;
      // A bold arrow would give away any of these ratings that was hidden.
      const best = rating !== null && node.children.every(isRated)
        ? game.facts(node.position).best
        : [];
      for (const child of node.children) {
        this.#embolden(child, best.includes(child.moves[child.moves.length - 1]));
      }
    }
    return this;
  }

  /** @param {ViewNode} node */
  label(node) {
    const { game } = this.tree, { rating = null, placed } = this.parts.get(node) ?? {};
    const move = placed?.arrow ? `${game.describeMove(node.moves[node.moves.length - 1])}: ` : "";
    const words = [game.describe(node.position), ratingWords(game, rating), placed?.words];
    return move + words.filter(Boolean).join("; ");
  }

  /** @param {ViewNode} node @param {boolean} bold */
  #embolden(node, bold) {
    const parts = this.parts.get(node);
    if (!parts?.arrow || parts.bold === bold) return;
    parts.bold = bold;
    parts.arrow.classList.toggle("best", bold);
    bold ? this.arrows.append(parts.arrow) : this.arrows.prepend(parts.arrow); // they share trunks
  }
}

/** @param {PlacedNode} placed */
function partsOf(placed) {
  const { node, x, y } = placed;
  const place = {
    class: "node",
    transform: `translate(${x} ${y})`,
    "data-position": node.position,
  };
  return {
    placed,
    element: svg("g", place),
    arrow: placed.arrow ? svg("path", { class: "edge", d: placed.arrow }) : null,
    bold: false,
    /** @type {number | null | undefined} */
    rating: undefined,
    /** @type {Element | undefined} */
    ratingArt: undefined,
  };
}
