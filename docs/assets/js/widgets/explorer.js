// The explorer: the path from the root, one position, and its children.

mount("explorer", (host) => {
  /** @type {View} */
  let view = readView(new URLSearchParams());
  const scene = new Scene("The path, the position and its children", render);
  const board = new PlayBoard((square) => go({ moves: [...view.moves, square] }));
  const symmetry = checkbox("Prune by symmetry", false, (on) => go({ symmetry: on }));
  const ratings = checkbox("Show ratings", true, (on) => go({ ratings: on }));
  const link = () => new URL(explorerAddress({ ...view, embed: false }), location.href).href;
  const status = statusLine(), problem = html("div", { class: "problem", role: "alert" });
  const sharing = controls(...copyLinkButton(link), button("Save as SVG", save));
  const body = html(
    "div",
    {},
    controls(symmetry.label, ratings.label),
    scene.element,
    status,
    sharing,
  );
  fill(host, problem, body);
  addEventListener("popstate", followAddress);
  followAddress();

  function followAddress() {
    const query = new URLSearchParams(location.search);
    try {
      view = readView(query);
    } catch (error) {
      if (!(error instanceof InputProblem)) throw error;
      const href = explorerAddress({ embed: query.get("embed") === "1" });
      const heading = html("strong", {}, "This address does not name a position. ");
      const offer = html("a", { href }, "Start from the empty board");
      fill(problem, html("p", {}, heading, error.message), html("p", {}, offer));
      body.hidden = true;
      return;
    }
    fill(problem);
    body.hidden = false;
    render();
  }

  /** @param {Partial<View>} change */
  function go(change) {
    const focused = document.activeElement;
    // The query alone: some hosts serve this page without its .html.
    history.pushState(
      null,
      "",
      explorerAddress({ ...view, ...change }).replace("explore.html", ""),
    );
    followAddress();
    if (!focused?.isConnected) scene.focus("current");
    if (change.moves) scene.elements.get("current")?.scrollIntoView({ block: "nearest" });
  }

  function summary() {
    const now = boardAfter(view.moves), { over, rating } = lookUp(now);
    const turn = over ? "The game is over" : `${toMove(now)} to move`;
    const verdict = view.ratings ? ` Rating: ${ratingWords(rating)}.` : "";
    return `Ply ${view.moves.length}: ${boardWords(now)}. ${turn}.${verdict}`;
  }

  function render() {
    if (body.hidden) return;
    symmetry.input.checked = view.symmetry;
    ratings.input.checked = view.ratings;
    const now = boardAfter(view.moves);
    board.label(now, legalMoves(now));
    scene.draw(explorerLayout(view, scene.room, board.squares, (moves) => go({ moves })));
    fill(status, html("p", { class: "hint" }, summary()));
  }

  function save() {
    const file = new Blob([scene.standalone(summary())], { type: "image/svg+xml" });
    const href = URL.createObjectURL(file);
    html("a", { href, download: `tree-${view.moves.join("") || "start"}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }
});

/** What is written by a position: plies to the end, then games below.
 * @param {string} board @param {View} view */
function positionFacts(board, view) {
  const { over, plies, games, prunedGames } = lookUp(board);
  if (over) return ["game over"];
  const ending = plies === null ? "tie" : `ends in ${counted(plies, "ply", "plies")}`;
  return [...(view.ratings ? [ending] : []), counted(view.symmetry ? prunedGames : games, "game")];
}

/**
 * @param {View} view
 * @param {number} room
 * @param {HTMLElement} squares the buttons that lie over the position
 * @param {(moves: number[]) => void} goTo
 */
function explorerLayout(view, room, squares, goTo) {
  const wide = room >= 660, width = Math.min(room, wide ? 900 : 420), big = 144;
  /** @type {Layout} */
  const layout = { width, height: 0, nodes: [], behind: [] };
  /** @param {number[]} moves @param {number} x @param {number} y @param {number} size */
  function add(moves, x, y, size) {
    const board = boardAfter(moves), { rating } = lookUp(board);
    /** @type {SceneNode} */
    const node = {
      id: `after ${moves.join("")} from ${view.moves.length}`,
      x,
      y,
      width: size,
      height: size,
      art: [positionArt(board, size, moves.at(-1))],
      label: boardWords(board) + (view.ratings ? `; ${ratingWords(rating)}` : ""),
      data: { "data-position": board, "data-rating": view.ratings ? rating : null },
      onClick: () => goTo(moves),
    };
    layout.nodes.push(node);
    return { node, board, badge: badgeArt(view.ratings ? rating : null) };
  }

  // The path runs along the top, and ends over the position where there is room.
  const depth = view.moves.length,
    step = Math.min(62, (width + 6) / 9),
    small = step - (wide ? 16 : 9);
  const centre = wide ? width / 2 : 2 + big / 2, top = depth ? small + 54 : 2;
  const start = Math.max(1, centre - small / 2 - (depth - 1) * step);
  for (let ply = 0; ply < depth; ply++) {
    const x = start + ply * step, { node, badge } = add(view.moves.slice(0, ply), x, 2, small);
    node.art.push(shifted(badge, (small - BADGE.width) / 2, small + 3));
    node.height += 21;
    node.label = `Up to ply ${ply}: ${node.label}`;
    layout.behind.push(
      ply + 1 < depth
        ? arrowArt(`M${x + small + 1} ${2 + small / 2}H${x + step - 1.5}`, "right")
        : arrowDown(x + small / 2, small + 24, centre, top),
    );
  }

  const { node, board, badge } = add(view.moves, centre - big / 2, top, big);
  Object.assign(node, {
    id: "current",
    onClick: undefined,
    overlay: squares,
    aria: { tabindex: -1 },
  });
  node.data = { ...node.data, "data-current": "" };
  const turn = lookUp(board).over ? "" : `${toMove(board)} to move`;
  node.art.push(
    textArt(`ply ${depth}`, big + 14, 26, "strong", "start", 14),
    shifted(badge, big + 14, 42),
    ...[turn, ...positionFacts(board, view)].filter(Boolean)
      .map((line, index) => textArt(line, big + 14, 76 + 19 * index, "muted", "start", 13)),
  );
  layout.height = top + big + 2;

  const branches = branchesOf(board, view.symmetry), { best } = lookUp(board);
  const bottom = top + big + 1,
    slot = Math.min(104, width / branches.length),
    size = wide ? 56 : 46;
  /** @type {Element[]} */
  const boldArrows = [];
  for (const [index, { moves }] of branches.entries()) {
    const middle = centre + (index - (branches.length - 1) / 2) * slot;
    const [x, y] = wide ? [middle - size / 2, bottom + 58] : [44, bottom + 12 + index * (size + 6)];
    const child = add([...view.moves, moves[0]], x, y, size);
    const name = `square ${moves[0]}${view.symmetry ? ` ×${moves.length}` : ""}`;
    const facts = positionFacts(child.board, view), bold = view.ratings && best.includes(moves[0]);
    child.node.label = `Down by ${name}: ${child.node.label}; ${facts.join(", ")}`;
    if (wide) {
      const lines = [name, ...facts].map((line, row) =>
        textArt(
          line,
          size / 2,
          size + 32 + 14 * row,
          row ? "muted" : "strong",
          "middle",
          slot < 82 ? 9.5 : 11,
        )
      );
      child.node.art.push(shifted(child.badge, (size - BADGE.width) / 2, size + 4), ...lines);
      child.node.height = size + 70;
    } else {
      child.node.art.push(
        shifted(child.badge, size + 8, (size - BADGE.height) / 2),
        textArt(name, size + 46, 14, "strong", "start", 13),
        textArt(facts.join(" · "), size + 46, 32, "muted", "start", 12),
      );
      child.node.width = width - x - 2;
    }
    const kind = bold ? "best" : "";
    (bold ? boldArrows : layout.behind).push(
      wide
        ? arrowDown(centre, bottom, middle, y, kind)
        : arrowFromTrunk(20, bottom, x, y + size / 2, kind),
    );
    layout.height = y + child.node.height + 2;
  }
  layout.behind.push(...boldArrows);
  return layout;
}
