// The two-ply model: open nodes, guess their branches, and fold the copies away.

mount("two-ply", (host) => {
  const open = new Set(/** @type {string[]} */ ([]));
  /** @type {Map<string, number>} by `guessKey` */
  const guesses = new Map();
  /** @type {number[]} the moves that lead to the picked node */
  let picked = [];
  const pruning = checkbox("Prune by symmetry", true, switchPruning);
  const scene = new Scene("The two-ply tree", render);
  const status = statusLine(), detail = html("div"), tally = html("span", { class: "hint" });
  const openAll = button("Open all", () => {
    for (const id of ["", ...SQUARES]) open.add(String(id));
    render();
  });
  const reset = button("Start again", () => {
    open.clear();
    guesses.clear();
    picked = [];
    render();
  });
  scene.stage.classList.add("folding");
  const panel = html("div", { class: "panel" }, status, detail);
  fill(host, controls(pruning.label, openAll, reset, tally), scene.element, panel);
  render();

  /** @param {number[]} moves */
  function guessKey(moves) {
    return `${pruning.input.checked} ${moves}`;
  }

  /** The moves that are the same as the last of these. @param {number[]} moves */
  function sameMoves(moves) {
    const branches = branchesOf(boardAfter(moves.slice(0, -1)), true);
    return branches.find((branch) => branch.moves.includes(moves[moves.length - 1]))?.moves ?? [];
  }

  /** The node of the pruned tree that stands for this one. @param {number[]} moves */
  function standIn(moves) {
    /** @type {number[]} */
    const kept = [];
    for (let ply = 1; ply <= moves.length; ply++) {
      const { key } = lookUp(boardAfter(moves.slice(0, ply))), board = boardAfter(kept);
      kept.push(legalMoves(board).find((square) => lookUp(place(board, square)).key === key) ?? 0);
    }
    return kept;
  }

  /** @param {boolean} on */
  function switchPruning(on) {
    for (const square of SQUARES) {
      const [kept] = standIn([square]).map(String);
      if (on && open.has(String(square))) open.add(kept);
    }
    if (on) picked = standIn(picked);
    scene.stage.classList.add("moved");
    render();
  }

  /** @param {number[]} moves */
  function pick(moves) {
    const id = moves.join("");
    if (id === picked.join("") && open.has(id)) setOpen(moves, false);
    else {
      picked = moves;
      scene.stage.classList.remove("moved");
      render();
    }
    if (moves.length < 2 && !open.has(id)) {
      detail.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** While pruned, a node's copies open and close with it.
   * @param {number[]} moves @param {boolean} opened */
  function setOpen(moves, opened) {
    const ids = moves.length && pruning.input.checked ? sameMoves(moves) : [moves.join("")];
    for (const id of ids.map(String)) opened ? open.add(id) : open.delete(id);
    render();
    scene.focus(moves.join(""));
  }

  function render() {
    const layout = twoPlyLayout(scene.room, pruning.input.checked, open, standIn, (moves) => ({
      onClick: () => pick(moves),
      picked: moves.join("") === picked.join(""),
    }));
    scene.draw(layout);
    const shown = layout.nodes.filter((node) => node.kind !== "folded").length;
    tally.textContent = `${counted(shown, "node")} in view`;
    describe();
  }

  function describe() {
    const board = boardAfter(picked), isOpen = open.has(picked.join(""));
    const same = picked.length ? sameMoves(picked) : [];
    const branches = branchesOf(board, pruning.input.checked).length;
    const guess = guesses.get(guessKey(picked));
    let question = "";
    if (picked.length < 2 && !isOpen) question = "How many branches will it have?";
    else if (picked.length < 2) {
      const yours = guess === branches ? ", as you guessed" : guess ? `; you guessed ${guess}` : "";
      question = `It has ${branches} branches${yours}. Now pick one of them.`;
    }
    fill(status, html("p", {}, `${standsFor(same)} `, html("strong", {}, question)));
    fill(detail, same.length > 1 && copies(board, same), picked.length < 2 && actions(isOpen));
  }

  /** @param {number[]} same */
  function standsFor(same) {
    if (!picked.length) return "This is the root: the empty board.";
    const move = `${picked.length === 1 ? "X" : "O"} on square ${picked.at(-1)}`;
    if (same.length === 1) return `${move} stands for itself alone: no other move is the same.`;
    if (pruning.input.checked) return `${move} stands for squares ${listed(same)}.`;
    return `${move} is the same as square ${listed(same.filter((s) => s !== picked.at(-1)))}.`;
  }

  /** Each move that is the same, with the turn or mirror that shows it.
   * @param {string} board @param {number[]} same */
  function copies(board, same) {
    const cards = same.map((square) => {
      const copy = boardAfter([...picked.slice(0, -1), square]);
      const symmetry = DATA.symmetries.find((each) => imageOf(board, each) === copy);
      return captionedBoard(copy, 40, symmetry?.name);
    });
    return html("div", { class: "boards" }, ...cards);
  }

  /** @param {boolean} isOpen */
  function actions(isOpen) {
    if (isOpen) return controls(button("Close this node", () => setOpen(picked, false)));
    const numbers = SQUARES.map((number) =>
      button(String(number), () => {
        guesses.set(guessKey(picked), number);
        setOpen(picked, true);
      }, { "aria-label": `Guess ${number}` })
    );
    return controls(...numbers, button("Just open it", () => setOpen(picked, true)));
  }
});

/**
 * A row for each first move. A copy that pruning removes is laid, unseen, on the node that stands
 * for it, so that it slides there and back.
 * @param {number} room
 * @param {boolean} pruned
 * @param {Set<string>} open
 * @param {(moves: number[]) => number[]} standIn
 * @param {(moves: number[]) => {onClick: () => void, picked: boolean}} lookOf
 */
function twoPlyLayout(room, pruned, open, standIn, lookOf) {
  const columns = 1 + Math.max(...SQUARES.map((s) => branchesOf(boardAfter([s]), pruned).length));
  const step = Math.min(pruned ? 76 : 66, Math.floor((room - 34) / columns)),
    size = step - (step > 45 ? 10 : 3);
  const trunk = 7, left = 24, rowHeight = size + (pruned ? 32 : 20), top = size + 24;
  /** @type {Layout} */
  const layout = { width: left + 10 + columns * step, height: size + 4, nodes: [], behind: [] };
  /** @type {Map<string, number[]>} */
  const places = new Map([["", [2, 2]]]);
  /** @type {Map<string, number>} */
  const standsFor = new Map();
  layout.behind.push(textArt("X to move", size + 12, size / 2, "muted", "start"));
  for (const [row, first] of (open.has("") ? branchesOf(EMPTY_BOARD, pruned) : []).entries()) {
    const id = String(first.moves[0]), y = top + row * rowHeight;
    places.set(id, [left, y]);
    standsFor.set(id, first.moves.length);
    layout.height = y + size + 16;
    layout.behind.push(arrowFromTrunk(trunk + 4, size + 3, left, y + size / 2));
    for (const [column, reply] of (open.has(id) ? branchesOf(first.board, pruned) : []).entries()) {
      const x = left + 12 + (column + 1) * step, bend = left + step + 2;
      places.set(id + reply.moves[0], [x, y]);
      standsFor.set(id + reply.moves[0], reply.moves.length);
      const path = `M${left + size} ${y + size / 2}H${bend - 4}q4 0 4 -4V${y - 9}q0 -4 4 -4` +
        `H${x + size / 2 - 5}q5 0 5 5V${y - 1.5}`;
      layout.behind.push(arrowArt(path, "down"));
    }
  }
  const firsts = open.has("") ? SQUARES : [];
  const replies = (/** @type {number} */ first) =>
    open.has(String(first)) ? SQUARES.filter((s) => s !== first).map((s) => [first, s]) : [];
  for (const moves of [[], ...firsts.flatMap((first) => [[first], ...replies(first)])]) {
    const id = moves.join(""), board = boardAfter(moves), folded = !places.has(id);
    const [x, y] = places.get(folded ? standIn(moves).join("") : id) ?? [0, 0];
    const { onClick, picked } = lookOf(moves), times = pruned && standsFor.get(id);
    const art = [boardArt(board, size, moves.at(-1))];
    if (times) art.push(textArt(`×${times}`, size / 2, size + 8));
    if (moves.length === 1 && !open.has(id)) {
      const d = [-7, 0, 7].map((rise) => `M${size + 2} ${size / 2}l9 ${rise}`).join("");
      art.push(svg("path", { class: "goes-on", d }));
    }
    layout.nodes.push({
      id,
      x,
      y,
      width: size,
      height: size,
      art,
      label: boardWords(board) + (times ? `, stands for ${counted(times, "move")}` : ""),
      kind: folded ? "folded" : picked ? "picked" : "",
      data: { "data-position": folded ? null : board },
      aria: { "aria-expanded": moves.length < 2 ? open.has(id) : null, inert: folded ? "" : null },
      onClick,
    });
  }
  return layout;
}
