// Packing a tree's branches side by side, as closely as their outlines allow.

/** @typedef {{least: number[], most: number[]}} Outline the outermost slots on each ply */

const BETWEEN_FAMILIES = 1.14; // in slots; brothers and sisters are 1 apart

/**
 * The slot of each node, from 0, with each parent over the middle of its children.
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
