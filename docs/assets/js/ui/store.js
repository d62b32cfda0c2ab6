/**
 * A widget's one state, and the one function that shows it.
 * @template {object} S
 */
export class Store {
  /** Renders at once. @param {NoInfer<S>} state @param {(state: S) => void} show */
  constructor(state, show) {
    /** Only `update` changes it. @type {Readonly<S>} */
    this.state = state;
    this.render = () => show(this.state);
    // A browser that brings a page back may have changed its controls, and fires no event for it.
    addEventListener("pageshow", this.render);
    this.render();
  }

  /** @param {Partial<S>} change */
  update(change) {
    this.state = { ...this.state, ...change };
    this.render();
  }
}
