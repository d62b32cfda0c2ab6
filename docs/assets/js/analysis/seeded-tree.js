import { readNumberTree } from "../games/numbers/reading.js";
import { searchNumberTree } from "./trace.js";
import { walk } from "./tree.js";

/** Three plies and twelve leaves, with a few cuts to find. @param {number} seed */
export function seededNumberTree(seed) {
  let state = seed % 2147483646 + 1;
  const leaf = () => (state = state * 48271 % 2147483647) % 15 + 1;
  const pair = () => [leaf(), leaf()];
  while (true) {
    const root = readNumberTree(JSON.stringify([0, 1, 2].map(() => [pair(), pair()])));
    const cut = walk(root).length - searchNumberTree(root, "cut").proved.size;
    if (cut >= 4 && cut <= 7) return root;
  }
}
