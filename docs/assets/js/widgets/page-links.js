// Links that only a script can make.

// A link inside an image is lost on screen readers, so a figure's real link is in its caption.
for (const figure of document.querySelectorAll("[data-explore]")) {
  figure.addEventListener("click", ({ target }) => {
    const node = target instanceof Element ? target.closest(".node") : null;
    const board = node?.getAttribute("data-position");
    if (!board || !storedBy(board)) return;
    const symmetry = figure.getAttribute("data-explore")?.includes("symmetry=1");
    location.href = explorerAddress({ moves: routeTo(board), symmetry });
  });
}

// A build that was not told its address learns it here.
for (const address of document.querySelectorAll("[data-address]")) {
  address.textContent = new URL(address.textContent ?? "", location.href).href;
}
