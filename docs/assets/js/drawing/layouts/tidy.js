// Placing the nodes of a tree across it, with each parent over the middle of its children.
// Every layout that draws a whole tree starts from here, and adds only what is its own.

/** @typedef {{least: number[], most: number[]}} Outline the outermost slots on each ply */

const BETWEEN_FAMILIES = 1.14; // in slots; brothers and sisters are 1 apart

/**
 * Gives each branch a stretch of its own, which no other enters. That suits a small tree, and one
 * whose nodes differ in size.
 * @template {{children: T[]}} T
 * @param {T} root @param {(node: T) => number} breadthOf a node alone
 * @param {number} start where the first stretch begins
 */
export function spread(root, breadthOf, start) {
  /** @type {Map<T, number>} */
  const middles = new Map();
  /** @param {T} node @returns {number} */
  const below = (node) => node.children.reduce((total, child) => total + stretch(child), 0);
  /** @param {T} node */
  const stretch = (node) => Math.max(breadthOf(node), below(node));
  /** @param {T} node @param {number} from @returns {number} its middle */
  function place(node, from) {
    const whole = stretch(node), half = breadthOf(node) / 2;
    let next = from + (whole - below(node)) / 2;
    const children = node.children.map((child) => {
      const middle = place(child, next);
      next += stretch(child);
      return middle;
    });
    const wanted = children.length ? (children[0] + children[children.length - 1]) / 2 : next;
    const middle = Math.max(from + half, Math.min(wanted, from + whole - half));
    middles.set(node, middle);
    return middle;
  }
  place(root, start);
  return { middles, end: start + stretch(root) };
}

/**
 * Packs the branches as closely as their outlines allow, which suits a large tree of equal nodes.
 * Gives the slot of each node, from 0.
 * @template T
 * @param {T} root @param {(node: T) => T[]} childrenOf
 */
export function tidySlots(root, childrenOf) {
  /** @type {Map<T, number>} */
  const slots = new Map();

  /** Notes how far each child is from its parent. @param {T} node @returns {Outline} */
  function pack(node) {
    const children = childrenOf(node), outlines = children.map(pack);
    const offsets = centredOffsets(outlines), least = [0], most = [0];
    for (const [index, outline] of outlines.entries()) {
      slots.set(children[index], offsets[index]);
      for (let ply = 0; ply < outline.least.length; ply++) {
        least[ply + 1] ??= outline.least[ply] + offsets[index];
        most[ply + 1] = outline.most[ply] + offsets[index];
      }
    }
    return { least, most };
  }

  /** @param {T} node @param {number} slot */
  function place(node, slot) {
    slots.set(node, slot);
    for (const child of childrenOf(node)) place(child, slot + (slots.get(child) ?? 0));
  }

  const { least, most } = pack(root), first = Math.min(...least);
  place(root, -first);
  return { slots, last: Math.max(...most) - first };
}

/** Packed from each side in turn, so that a small branch lies midway between two large ones.
 * @param {Outline[]} outlines */
function centredOffsets(outlines) {
  const mirrored = outlines.map(({ least, most }) => (
    { least: most.map((slot) => -slot), most: least.map((slot) => -slot) }
  ));
  const forwards = packed(outlines), backwards = packed(mirrored.reverse()).reverse();
  return forwards.map((offset, index) => (offset - backwards[index]) / 2);
}

/** @param {Outline[]} outlines */
function packed(outlines) {
  /** @type {number[]} */
  const edge = [];
  return outlines.map(({ least, most }) => {
    let offset = 0;
    for (let ply = 0; ply < Math.min(edge.length, least.length); ply++) {
      offset = Math.max(offset, edge[ply] + (ply ? BETWEEN_FAMILIES : 1) - least[ply]);
    }
    most.forEach((slot, ply) => edge[ply] = slot + offset);
    return offset;
  });
}
