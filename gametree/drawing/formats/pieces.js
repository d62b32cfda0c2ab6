// Draws only the frame in view, and all of them for paper. Left to itself, a browser would build
// every frame at once, so the pieces are taken out of the page, even before they have been read.
for (const store of document.querySelectorAll(".gt-pieces")) {
  const figure = store.parentElement ?? store;
  store.remove();
  /** @type {Map<string | null, Element>} */
  let pieces = new Map();

  /** A copy, with a piece in place of each name of one. @param {Element} element */
  const filled = (element) => {
    const copy = document.importNode(element, true);
    copy.removeAttribute("id");
    for (const use of copy.querySelectorAll("use")) {
      const piece = pieces.get(use.getAttribute("href"));
      if (piece) use.replaceWith(filled(piece));
    }
    return copy;
  };
  /** @param {string} selector */
  const draw = (selector) => {
    if (!pieces.size) {
      pieces = new Map([...store.querySelectorAll("[id]")].map((each) => [`#${each.id}`, each]));
    }
    for (const old of figure.querySelectorAll("svg > g + g")) old.remove();
    for (const names of figure.querySelectorAll(`${selector} > g`)) names.after(filled(names));
  };
  /** Draw the frame in view. If it has to scroll, bring the step's own node to the middle. */
  const forScreen = () => {
    draw(".gt-shown svg");
    const box = figure.querySelector(".gt-shown .gt-art");
    const nodes = [...figure.querySelectorAll(".gt-shown .gt-flagged")];
    const node = nodes.map((each) => each.getBoundingClientRect()).find(({ width }) => width);
    if (!box || !node) return;
    const { x, y, width, height } = box.getBoundingClientRect();
    box.scrollBy(node.x - x - (width - node.width) / 2, node.y - y - (height - node.height) / 2);
  };
  const forPaper = () => draw("svg:not(.gt-narrow)");
  new MutationObserver(forScreen).observe(figure, { subtree: true, attributeFilter: ["class"] });
  addEventListener("beforeprint", forPaper);
  addEventListener("afterprint", forScreen);
  // Another figure's script may have started this one's buttons already.
  if (figure.querySelector(".gt-shown")) forScreen();
}
