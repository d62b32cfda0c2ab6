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
    // By family, as moving an element makes a browser style all its siblings again.
    const families = new Map(parts.map(({ placed }) => [placed.node.parent, svg("g")]));
    for (const { placed, arrow } of parts) {
      if (arrow) families.get(placed.node.parent)?.append(arrow);
    }
    const behind = svg("g", { "aria-hidden": "true" }, ...layout.labels, ...families.values());
    const size = { width: width * scale, height: height * scale };
    const viewBox = `0 0 ${width} ${height}`;
    this.element = setAttributes(canvas, { class: "gt", ...size, viewBox });
    fill(canvas, behind, ...parts.map((each) => each.element));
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
    /** @type {Set<ViewNode | null>} */
    const touched = new Set();
    for (const [node, parts] of this.parts) {
      const rated = isRated(node);
      if (parts.rating !== undefined && rated === (parts.rating !== null)) continue;
      const rating = parts.rating = rated ? game.facts(node.position).rating : null;
      parts.ratingArt?.replaceWith(parts.ratingArt = parts.placed.ratingArt(rating));
      setAttributes(parts.element, { "data-rating": rating, "aria-label": this.#label(parts) });
      touched.add(node).add(node.parent);
    }
    for (const node of touched) {
      if (node?.children.length && !path.includes(node)) this.#markBestMoves(node, isRated);
    }
    return this;
  }

  /** @param {ReturnType<typeof partsOf>} parts */
  #label({ rating = null, placed: { node, arrow, words } }) {
    const { game } = this.tree;
    const move = arrow ? `${game.describeMove(lastMove(node))}: ` : "";
    const all = [game.describe(node.position), ratingWords(game, rating), words];
    return move + all.filter(Boolean).join("; ");
  }

  /** @param {ViewNode} parent @param {IsRated} isRated */
  #markBestMoves(parent, isRated) {
    // A bold arrow would give away any of these ratings that was hidden.
    const known = isRated(parent) && parent.children.every(isRated);
    const best = known ? this.tree.game.facts(parent.position).best : [];
    for (const child of parent.children) {
      const arrow = this.parts.get(child)?.arrow, bold = best.includes(lastMove(child));
      if (!arrow || arrow.classList.contains("best") === bold) continue;
      arrow.classList.toggle("best", bold);
      arrow.parentNode?.[bold ? "append" : "prepend"](arrow); // they share trunks
    }
  }
}

/** @param {ViewNode} node */
function lastMove({ moves }) {
  return moves[moves.length - 1];
}

/** @param {PlacedNode} placed */
function partsOf(placed) {
  const { node, x, y } = placed;
  const transform = `translate(${x} ${y})`;
  return {
    placed,
    element: svg("g", { class: "node", transform, "data-position": node.position }),
    arrow: placed.arrow ? svg("path", { class: "edge", d: placed.arrow }) : null,
    /** @type {number | null | undefined} null while it is hidden */
    rating: undefined,
    /** @type {Element | undefined} */
    ratingArt: undefined,
  };
}
