// Placing the nodes of a tree across it, with each parent over the middle of its children.
// Every layout that draws a whole tree starts from here, and adds only what is its own.

/** @typedef {{least: number[], most: number[]}} Outline the edges of a branch, on each ply */

/**
 * Packs the branches as closely as their outlines allow. Gives the middle of each node, from the
 * tree's first edge, and the breadth of the whole tree.
 * @template {{children: T[]}} T
 * @param {T} root @param {(node: T) => number} breadthOf a node alone, with the air round it
 * @param {number} familyGap more air between nodes that have different parents
 * @param {(node: T) => T[]} childrenOf those that take room of their own
 */
export function tidy(root, breadthOf, familyGap = 0, childrenOf = (node) => node.children) {
  /** @type {Map<T, number>} */
  const middles = new Map();

  /** Notes how far each child is from its parent. @param {T} node @returns {Outline} */
  function pack(node) {
    const children = childrenOf(node), outlines = children.map(pack);
    const offsets = centredOffsets(outlines, familyGap);
    const least = [-breadthOf(node) / 2], most = [breadthOf(node) / 2];
    for (const [index, outline] of outlines.entries()) {
      middles.set(children[index], offsets[index]);
      for (let ply = 0; ply < outline.least.length; ply++) {
        least[ply + 1] ??= outline.least[ply] + offsets[index];
        most[ply + 1] = outline.most[ply] + offsets[index];
      }
    }
    return { least, most };
  }

  /** @param {T} node @param {number} middle */
  function place(node, middle) {
    middles.set(node, middle);
    for (const child of childrenOf(node)) place(child, middle + (middles.get(child) ?? 0));
  }

  const { least, most } = pack(root), first = Math.min(...least);
  place(root, -first);
  return { middles, breadth: Math.max(...most) - first };
}

/** Packed from each side in turn, so that a small branch lies midway between two large ones.
 * @param {Outline[]} outlines @param {number} familyGap */
function centredOffsets(outlines, familyGap) {
  const mirrored = outlines.map(({ least, most }) => (
    { least: most.map((edge) => -edge), most: least.map((edge) => -edge) }
  ));
  const backwards = packed(mirrored.reverse(), familyGap).reverse();
  return packed(outlines, familyGap).map((offset, index) => (offset - backwards[index]) / 2);
}

/** How far each branch is from the first, if it is pushed up against those before it.
 * @param {Outline[]} outlines @param {number} familyGap */
function packed(outlines, familyGap) {
  /** @type {number[]} */
  const reached = [];
  return outlines.map(({ least, most }) => {
    let offset = 0;
    for (let ply = 0; ply < Math.min(reached.length, least.length); ply++) {
      offset = Math.max(offset, reached[ply] + (ply ? familyGap : 0) - least[ply]);
    }
    most.forEach((edge, ply) => reached[ply] = edge + offset);
    return offset;
  });
}
