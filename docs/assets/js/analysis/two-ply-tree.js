// The first two plies of a game, where each node knows its copies under symmetry.

/** @import { BoardGame } from "../games/game.js" */
/** @import { TreeNode } from "./tree.js" */
import { treeBelow, walk } from "./tree.js";

/** @typedef {TreeNode<string, number>} Node */

export class TwoPlyTree {
  /** @type {Map<Node, Node>} */
  #parents;
  /** Kept, as each click asks for hundreds. @type {Map<Node, Node[]>} */
  #copies;

  /** @param {BoardGame} game */
  constructor(game) {
    this.game = game;
    this.root = treeBelow(game, game.start(), 2);
    this.nodes = walk(this.root);
    this.#parents = new Map(
      this.nodes.flatMap((node) => node.children.map((child) => [child, node])),
    );
    this.#copies = new Map(
      [...this.#parents].map(([node, parent]) => [node, this.#childrenLike(parent, node)]),
    );
  }

  /** @param {Node} node */
  parentOf(node) {
    return this.#parents.get(node);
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
    const parent = this.parentOf(node);
    return parent ? this.#childrenLike(this.standIn(parent), node)[0] : node;
  }

  /** @param {Node} parent @param {Node} node */
  #childrenLike(parent, node) {
    const canonical = this.game.canonical(node.position);
    return parent.children.filter((child) => this.game.canonical(child.position) === canonical);
  }
}
