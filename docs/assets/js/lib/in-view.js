// The header sticks to the top of the screen, and a widget's panel to the bottom. A browser takes
// what lies under them to be in view.

const MARGIN = 12;

/**
 * Scrolls until this stretch of the screen is clear of both; if it is too tall, until its top is.
 * @param {{top: number, bottom: number}} stretch
 * @param {Element | null} [panel]
 * @param {boolean} [fromBelow] also if it lies below the screen
 */
export function uncover({ top, bottom }, panel, fromBelow = false) {
  const ceiling = document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
  const cover = panel?.getBoundingClientRect();
  const hidden = cover ? bottom > cover.top : fromBelow;
  const under = hidden ? bottom + MARGIN - (innerHeight - (cover?.height ?? 0)) : 0;
  scrollBy(0, Math.min(Math.max(0, under), top - MARGIN - ceiling));
}

/**
 * Uncovers each in turn, with the name below it. If not all of them fit, the last ones show.
 * @param {(Element | undefined)[]} nodes of a scene @param {Element} panel
 */
export function uncoverAll(nodes, panel) {
  for (const node of nodes) {
    const frame = node?.closest(".scene-frame");
    if (!node || !frame) continue;
    const { top, bottom, left, right } = node.getBoundingClientRect();
    const sides = frame.getBoundingClientRect();
    frame.scrollBy(
      Math.min(Math.max(0, right + MARGIN - sides.right), left - MARGIN - sides.left),
      0,
    );
    uncover({ top, bottom: bottom + MARGIN }, panel);
  }
}

/** Only the keyboard's focus: a page must not move under a pointer that is being pressed. */
export function uncoverFocus() {
  const focused = document.querySelector(".md-content :focus-visible");
  if (!focused || focused instanceof SVGElement) return; // a tree uncovers its own node
  if (focused.clientHeight > innerHeight / 2) return; // a tall frame shows anyway
  focused.scrollIntoView({ block: "nearest" });
  const panel = focused.closest(".widget")?.querySelector(".panel");
  const before = panel?.compareDocumentPosition(focused) === Node.DOCUMENT_POSITION_PRECEDING;
  uncover(focused.getBoundingClientRect(), before ? panel : null);
}
