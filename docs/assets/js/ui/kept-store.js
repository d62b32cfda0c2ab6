// A reader's work outlives a reload and Back: it stays in the tab's storage until the tab closes.

/** @import { Game } from "../games/game.js" */
import { Store } from "./store.js";

/**
 * @template S
 * @typedef {object} Keeping
 * @property {(state: S) => unknown} name work is brought back only under the same name
 * @property {(state: S) => object} [write] the work, if that is not the whole state
 * @property {(state: S) => object[]} [nodes] of the tree that the work is about
 * @property {(kept: any, fresh: S) => Partial<S>} read throws at anything that it cannot use
 */

/** @template {object} S @extends {Store<S>} */
export class KeptStore extends Store {
  #keeping;

  /** @param {NoInfer<S>} fresh @param {(state: S) => void} render
   * @param {Keeping<NoInfer<S>>} keeping */
  constructor(fresh, render, keeping) {
    super(recalled(fresh, keeping), (state) => {
      render(state);
      attempt(() => sessionStorage.setItem(keyOf(state, keeping), written(state, keeping)));
    });
    this.#keeping = keeping;
  }

  /** Turns to other work, where the reader left it. @param {S} fresh */
  turnTo(fresh) {
    this.update(recalled(fresh, this.#keeping));
  }

  forget() {
    attempt(() => sessionStorage.removeItem(keyOf(this.state, this.#keeping)));
  }
}

/** @template S @param {S} state @param {Keeping<S>} keeping */
function keyOf(state, { name }) {
  return `${location.pathname} ${name(state)}`;
}

/**
 * The work as JSON, which has no maps, sets, ∞ or links between nodes. So a map or a set goes as a
 * list, a `value` as text, and a node as its place among the tree's nodes.
 * @template {object} S @param {S} state @param {Keeping<S>} keeping
 */
function written(state, { write = (state) => state, nodes }) {
  const places = nodes?.(state) ?? [];
  return JSON.stringify(write(state), (key, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    if (key === "value") return String(value);
    return value?.children ? places.indexOf(value) : value;
  });
}

/** @template S @param {S} fresh @param {Keeping<S>} keeping @returns {S} */
function recalled(fresh, keeping) {
  const kept = () => JSON.parse(sessionStorage.getItem(keyOf(fresh, keeping)) ?? "");
  return { ...fresh, ...attempt(() => keeping.read(kept(), fresh)) };
}

/** The storage may be forbidden or full, or hold junk. A widget then does without it.
 * @template T @param {() => T} work */
export function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

// The checks that a `read` is made of.

/** @template T @param {T} value @param {unknown} isUsable */
export function checked(value, isUsable) {
  if (!isUsable) throw new TypeError("Not a widget's work");
  return value;
}

/** @template T @param {T} value @param {readonly T[]} options */
export function among(value, options) {
  return checked(value, options.includes(value));
}

/** @param {boolean} value */
export function flag(value) {
  return among(value, [true, false]);
}

/** @param {string} value */
export function text(value) {
  return checked(value, typeof value === "string");
}

/** @param {number} value */
export function whole(value, most = Infinity) {
  return checked(value, Number.isInteger(value) && value >= 0 && value <= most);
}

/** Nodes are kept as their places in a list. @template T @param {T[]} items @param {number} index */
export function itemAt(items, index) {
  return items[whole(index, items.length - 1)];
}

/** @template P, M @param {Game<P, M>} game @param {M[]} moves from the start */
export function legal(game, moves) {
  moves.reduce((now, move) => game.play(now, among(move, game.moves(now))), game.start());
  return moves;
}
