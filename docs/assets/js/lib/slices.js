// Long work, a slice at a time, so that the page can paint and answer in between.

const MILLISECONDS = 20;

/**
 * Gives a function that cancels the work.
 * @template T
 * @param {Generator<void, T>} work @param {(result: T) => void} onDone
 */
export function inSlices(work, onDone) {
  let timer = setTimeout(slice);
  function slice() {
    const end = performance.now() + MILLISECONDS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) onDone(step.value);
    else timer = setTimeout(slice);
  }
  return () => clearTimeout(timer);
}

/** Resolves once what has changed so far is on screen. */
export function painted() {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}
