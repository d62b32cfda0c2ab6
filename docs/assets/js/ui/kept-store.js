// A reader's work outlives a reload and Back: it stays in the tab's storage until the tab closes.
// It is kept with a seal, which only these very scripts would give it. So whatever comes back has
// the form that its widget expects, and anything else in the storage is passed over.

import { SCRIPTS_VERSION } from "constants";
import { digest } from "../lib/words.js";
import { Store } from "./store.js";

/**
 * @template S
 * @typedef {object} Keeping
 * @property {(state: S) => string} [subject] of the work, if each subject has work of its own
 * @property {(state: S) => unknown[]} [fixed] objects that the work refers to, and that each load of
 *   the page makes again in the same order, such as the nodes of a tree
 * @property {(state: S) => object} [write] the work, if that is not the whole state
 * @property {(kept: any, fresh: S) => Partial<S>} [read] what to take of it, if not all as it is
 */

/** @template {object} S @extends {Store<S>} */
export class KeptStore extends Store {
  #keeping;

  /** @param {string} name of the widget @param {NoInfer<S>} fresh
   * @param {(state: S) => void} render @param {Keeping<NoInfer<S>>} options */
  constructor(name, fresh, render, options = {}) {
    const keeping = { name, ...options };
    super(recalled(fresh, keeping), (state) => {
      render(state);
      attempt(() => keep(state, keeping));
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

/** @template S @param {S} state @param {Keeping<S> & {name: string}} keeping */
function keyOf(state, { name, subject }) {
  return `${location.pathname} ${name} ${subject?.(state) ?? ""}`;
}

/** @param {string} work as JSON */
function sealOf(work) {
  return digest(SCRIPTS_VERSION + work);
}

/** @template S @param {S} state @param {Keeping<S> & {name: string}} keeping */
function keep(state, keeping) {
  const fixed = keeping.fixed?.(state) ?? [];
  const work = JSON.stringify(keeping.write?.(state) ?? state, (_, part) => packed(part, fixed));
  sessionStorage.setItem(keyOf(state, keeping), `{"work":${work},"seal":"${sealOf(work)}"}`);
}

/** The fresh state, with any work that was kept. @template S
 * @param {S} fresh @param {Keeping<S> & {name: string}} keeping @returns {S} */
function recalled(fresh, keeping) {
  const kept = attempt(() => {
    const { work, seal } = JSON.parse(sessionStorage.getItem(keyOf(fresh, keeping)) ?? "");
    const text = JSON.stringify(work), fixed = keeping.fixed?.(fresh) ?? [];
    return seal === sealOf(text) ? JSON.parse(text, (_, part) => unpacked(part, fixed)) : null;
  });
  return kept ? { ...fresh, ...keeping.read?.(kept, fresh) ?? kept } : fresh;
}

/** A part of the work in a form for JSON, which has no maps, sets, ∞ or links between objects.
 * @param {unknown} part @param {unknown[]} fixed */
function packed(part, fixed) {
  if (part instanceof Map) return { $map: [...part] };
  if (part instanceof Set) return { $set: [...part] };
  if (part === Infinity || part === -Infinity) return { $number: String(part) };
  return part instanceof Object && fixed.includes(part) ? { $fixed: fixed.indexOf(part) } : part;
}

/** Undoes `packed`. @param {any} part @param {unknown[]} fixed */
function unpacked(part, fixed) {
  if (part?.$map) return new Map(part.$map);
  if (part?.$set) return new Set(part.$set);
  if (part?.$number) return Number(part.$number);
  return part?.$fixed === undefined ? part : fixed[part.$fixed];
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
