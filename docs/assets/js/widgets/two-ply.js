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

  /** @param {boolean} on */
  function switchPruning(on) {
    for (const square of SQUARES) {
      if (on && open.has(String(square))) open.add(standIn(String(square)));
    }
    if (on) picked = [...standIn(picked.join(""))].map(Number);
    render();
  }

  /** @param {number[]} moves */
  function pick(moves) {
    const id = moves.join("");
    if (id === picked.join("") && open.has(id)) setOpen(moves, false);
    else {
      picked = moves;
      render();
      keepInView();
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
    keepInView();
  }

  /** The panel sticks to the bottom of the screen, and must not cover what it talks about. */
  function keepInView() {
    const id = picked.join("") || (open.has("") ? "5" : "");
    const node = scene.layout.nodes.find((each) => each.id === id);
    if (!node) return;
    const bottom = scene.stage.getBoundingClientRect().top + node.y +
      node.height * (node.scale ?? 1);
    scrollBy(0, Math.max(0, bottom + 20 - panel.getBoundingClientRect().top));
  }

  function render() {
    const layout = twoPlyLayout(scene.room, pruning.input.checked, open, (moves) => ({
      onClick: () => pick(moves),
      picked: moves.join("") === picked.join(""),
    }));
    scene.glide(layout);
    const shown = layout.nodes.filter((node) => !node.folded).length;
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
      question = `It has ${branches} branches${yours}.`;
    }
    fill(status, html("p", {}, `${standsFor(same)} `, html("strong", {}, question)));
    fill(
      detail,
      same.length > 1 && html("div", { class: "hint" }, "The same move, turned or mirrored:"),
      same.length > 1 && copies(board, same),
      picked.length < 2 && actions(isOpen),
    );
  }

  /** @param {number[]} same */
  function standsFor(same) {
    if (!picked.length) return "This is the root: the empty board.";
    const move = `${picked.length === 1 ? "X" : "O"} on square ${picked.at(-1)}`;
    if (same.length === 1) return `${move} stands for itself alone: no other move is the same.`;
    if (pruning.input.checked) return `${move} stands for squares ${listed(same)}.`;
    return `${move} has copies: squares ${listed(same)} are the same move.`;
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
