// Where a press changes what lies under the finger, a double tap must count as one.

const MILLISECONDS = 350, PIXELS = 24;

/** Drops the second click of a double click or tap on any of these. @param {HTMLElement[]} areas */
export function ignoreSecondTaps(...areas) {
  let touched = false, last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

  /** @param {MouseEvent} click */
  function dropIfSecond(click) {
    if (!click.detail) return; // by keyboard
    // Not every browser counts taps in `detail`.
    const near = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < PIXELS;
    const soon = click.timeStamp - last.timeStamp < MILLISECONDS;
    if (touched ? near && soon : click.detail > 1) click.stopPropagation();
    last = click;
  }

  for (const area of areas) {
    area.addEventListener("pointerdown", ({ pointerType }) => touched = pointerType !== "mouse");
    area.addEventListener("click", dropIfSecond, { capture: true });
  }
}
