// Links that only a script can make.

// A link inside an image is lost on screen readers, so a figure's real link is in its caption.
for (const figure of document.querySelectorAll("[data-explore]")) {
  figure.addEventListener("click", ({ target }) => {
    const node = target instanceof Element ? target.closest(".node") : null;
    const board = node?.getAttribute("data-position");
    if (!node || !board) return;
    // Keep the figure's own order of moves: a tree names its root, and a single game its moves.
    const view = readView(new URLSearchParams(figure.getAttribute("data-explore") ?? ""));
    const below = [...node.getAttribute("data-moves") ?? ""].map(Number);
    location.href = explorerAddress({
      ...view,
      moves: [...view.moves, ...below].slice(0, plyOf(board)),
    });
  });
}

// A build that was not told its address learns it here.
for (const address of document.querySelectorAll("[data-address]")) {
  address.textContent = new URL(address.textContent ?? "", location.href).href;
}
