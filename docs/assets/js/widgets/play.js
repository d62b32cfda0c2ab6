// A game against the rule player or the perfect player.

const RULE_WORDS = {
  win: "Rule 1: it could win, so it did.",
  block: "Rule 2: it could not win, so it blocked you.",
  free: "Rule 3: nothing to win or block, so it took the first free square.",
  "": "",
};

mount("rule-player", (host) => playAgainst(host, false));
mount("perfect-player", (host) => playAgainst(host, true));

/** @param {HTMLElement} host @param {boolean} perfect */
function playAgainst(host, perfect) {
  const size = 204;
  /** @type {number[]} */
  let moves = [];
  const side = menu("You play", { X: "X, first", O: "O, second" }, restart);
  const ratings = checkbox("Show ratings", false, render);
  const board = new PlayBoard((square) => {
    moves.push(square);
    reply();
  });
  const undo = button("Undo", () => {
    do moves.pop(); while (toMove(boardAfter(moves)) !== side.input.value);
    render();
  });
  const status = statusLine();
  const settings = controls(side.label, perfect && ratings.label);
  const key = html("p", { class: "hint" }, "If you play there: +1 X wins, 0 tie, −1 O wins.");
  const panel = html("div", {}, settings, key, status, controls(undo, button("New game", restart)));
  fill(host, html("div", { class: "beside" }, board.element, panel));
  restart();

  function restart() {
    moves = [];
    reply();
  }

  function reply() {
    const now = boardAfter(moves), { over, best, choices } = lookUp(now);
    if (!over && toMove(now) !== side.input.value) moves.push(perfect ? anyOf(best) : choices[0]);
    render();
  }

  function render() {
    const now = boardAfter(moves), open = legalMoves(now);
    /** @param {number} square */
    const ratingAfter = (square) => lookUp(place(now, square)).rating;
    key.hidden = !ratings.input.checked;
    const rated = ratings.input.checked ? open : [];
    const badges = rated.map((square) => {
      const [x, y] = squareCentre(square, size);
      return shifted(badgeArt(ratingAfter(square)), x - BADGE.width / 2, y - BADGE.height / 2);
    });
    board.show(size, positionArt(now, size, moves.at(-1)), ...badges);
    board.label(
      now,
      open,
      (square) => rated.includes(square) ? `, ${ratingWords(ratingAfter(square))}` : "",
    );
    enable(undo, moves.length > (side.input.value === "X" ? 0 : 1));
    const verdict = html("strong", {}, open.length ? "Your move." : result(now));
    fill(status, html("p", {}, lastReply(), verdict), perfect && !open.length && review());
  }

  function lastReply() {
    const before = boardAfter(moves.slice(0, -1));
    if (!moves.length || toMove(before) === side.input.value) return "";
    const why = perfect ? "" : `${RULE_WORDS[lookUp(before).reason]} `;
    return `${toMove(before)} took square ${moves.at(-1)}. ${why}`;
  }

  /** @param {string} end */
  function result(end) {
    const { rating } = lookUp(end);
    if (!rating) return "It is a tie.";
    return (rating > 0) === (side.input.value === "X") ? "You win!" : "You lose.";
  }

  function review() {
    const ply = moves.findIndex((_, index) => lookUp(boardAfter(moves.slice(0, index + 1))).rating);
    if (ply < 0) {
      const link = html("a", { href: explorerAddress({ moves }) }, "See the game in the explorer");
      return html("p", {}, "The rating never changed: you made no mistake. ", link);
    }
    const before = moves.slice(0, ply), { rating } = lookUp(boardAfter(moves));
    const safe = listed(lookUp(boardAfter(before)).best, "or");
    const words = `The rating changed from a tie to “${ratingWords(rating)}” on ply ${ply + 1}, ` +
      `when you took square ${moves[ply]}. Square ${safe} would have kept the tie. `;
    const link = html(
      "a",
      { href: explorerAddress({ moves: before }) },
      "See that choice in the explorer",
    );
    return html("p", {}, words, link);
  }
}
