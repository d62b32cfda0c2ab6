// Scrolling something into view.
//
// The page's header sticks to the top of the screen, and a widget's panel of buttons may stick to
// the bottom. The browser's own `scrollIntoView` knows of neither, and would leave things hidden
// under them. All places here are in pixels from the top left of the screen.

/** @typedef {{top: number, bottom: number}} Box */

const MARGIN = 12;

/** Scrolls the page up, if the header hides the top of this box. @param {Box} box */
export function uncoverTop({ top }) {
  scrollBy(0, Math.min(0, top - MARGIN - headerBottom()));
}

/** Scrolls the page up or down until all of this box shows. If it is too tall, its top shows.
 * @param {Box} box @param {number} covered the height of whatever sticks to the screen's bottom */
export function uncover({ top, bottom }, covered = 0) {
  scrollBy(0, scrollNeeded([top, bottom], [headerBottom(), innerHeight - covered]));
}

/** Scrolls the page until neither the header nor this panel hides the box.
 * @param {Box} box @param {Element} panel */
export function uncoverAbove(box, panel) {
  const { top, height } = panel.getBoundingClientRect();
  if (box.bottom > top) uncover(box, height);
  else uncoverTop(box);
}

/** Scrolls a frame sideways until all of this box shows in it.
 * @param {DOMRect} box @param {Element} frame */
export function uncoverSideways({ left, right }, frame) {
  const sides = frame.getBoundingClientRect();
  frame.scrollBy(scrollNeeded([left, right], [sides.left, sides.right]), 0);
}

/** Brings the control that has the keyboard's focus into view. A control that was clicked is left
 * alone: a page must not move under a pointer that is being pressed. */
export function uncoverFocus() {
  const focused = document.querySelector(".md-content :focus-visible");
  if (!focused || focused instanceof SVGElement) return; // a tree uncovers its own node
  if (focused.clientHeight > innerHeight / 2) return; // a tall frame shows anyway
  focused.scrollIntoView({ block: "nearest" });
  const box = focused.getBoundingClientRect();
  // A panel can hide only what comes before it in the widget.
  const panel = focused.closest(".widget")?.querySelector(".panel");
  if (panel?.compareDocumentPosition(focused) === Node.DOCUMENT_POSITION_PRECEDING) {
    uncoverAbove(box, panel);
  } else uncoverTop(box);
}

/** The least scroll that puts a thing inside a window, along one direction. Forwards is positive.
 * @param {number[]} thing where it starts and ends @param {number[]} window likewise */
function scrollNeeded([start, end], [windowStart, windowEnd]) {
  const toShowEnd = Math.max(0, end + MARGIN - windowEnd);
  const beforeStartIsHidden = start - MARGIN - windowStart; // negative if it is hidden already
  return Math.min(toShowEnd, beforeStartIsHidden);
}

function headerBottom() {
  return document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
}
