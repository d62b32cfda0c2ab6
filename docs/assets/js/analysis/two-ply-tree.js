// The first two plies of a game, where each node knows its copies under symmetry.

/** @import { BoardGame } from "../games/game.js" */
/** @import { ViewNode } from "./view-tree.js" */
import { walk } from "./tree.js";
import { treeBelow } from "./view-tree.js";

/** @typedef {ViewNode} Node */

export class TwoPlyTree {
  /** Kept, as each click asks for hundreds. @type {Map<Node, Node[]>} */
  #copies;

  /** @param {BoardGame} game */
  constructor(game) {
    this.game = game;
    this.root = treeBelow(game, game.start(), 2).root;
    this.nodes = walk(this.root);
    this.#copies = new Map(this.nodes.map((node) => [node, this.#childrenLike(node.parent, node)]));
  }

  /** @param {Node} node @param {boolean} pruned */
  childrenOf(node, pruned) {
    return node.children.filter((child) => !pruned || this.copiesOf(child)[0] === child);
  }

  /** The node and those of its siblings that are the same move. @param {Node} node */
  copiesOf(node) {
    return this.#copies.get(node) ?? [node];
  }

  /** The node of the pruned tree that stands for this one. @param {Node} node @returns {Node} */
  standIn(node) {
    return node.parent ? this.#childrenLike(this.standIn(node.parent), node)[0] : node;
  }

  /** The children of `parent` that are the same as the node, up to symmetry.
   * @param {Node | null} parent @param {Node} node */
  #childrenLike(parent, node) {
    if (!parent) return [node];
    const canonical = this.game.canonical(node.position);
    return parent.children.filter((child) => this.game.canonical(child.position) === canonical);
  }
}
