/**
 * A widget's one state, and the one function that shows it.
 * @template {object} S
 */
export class Store {
  #state;
  #render;

  /** Renders at once. @param {NoInfer<S>} state @param {(state: S) => void} render */
  constructor(state, render) {
    this.#state = state;
    this.#render = render;
    // A browser that brings a page back may have changed its controls, and fires no event for it.
    addEventListener("pageshow", () => this.render());
    this.render();
  }

  /** @returns {Readonly<S>} */
  get state() {
    return this.#state;
  }

  /** @param {Partial<S>} change */
  update(change) {
    this.#state = { ...this.#state, ...change };
    this.render();
  }

  render() {
    this.#render(this.#state);
  }
}
