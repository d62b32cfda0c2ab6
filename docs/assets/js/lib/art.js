// Boards and badges, with the shapes and classes of the static figures.

const BADGE = { width: 28, height: 17 };

/** @param {Element | Element[]} art @param {number} x @param {number} y */
function shifted(art, x, y) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...[art].flat());
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y the middle of the letters
 */
function textArt(text, x, y, kind = "muted", anchor = "middle", size = 11) {
  const place = { x, y: y + size * 0.36, "font-size": size, "text-anchor": anchor };
  return svg("text", { class: kind, ...place }, text);
}

/** @param {number} square @param {number} size */
function squareCentre(square, size) {
  const [row, column] = [Math.floor((square - 1) / 3), (square - 1) % 3];
  return [size * (0.5 + (column - 1) * 0.29), size * (0.5 + (row - 1) * 0.29)];
}

/**
 * @param {string} board any marks, whether or not a game reaches them
 * @param {number} size
 * @param {number} [newest] the square to tint
 */
function boardArt(board, size, newest) {
  const cell = size * 0.29, edge = size * 0.065;
  const art = svg(
    "g",
    {},
    svg("rect", { class: "card", width: size, height: size, rx: size * 0.09 }),
  );
  if (newest) {
    const [x, y] = squareCentre(newest, size).map((middle) => middle - cell / 2);
    const tint = `new-${board[newest - 1].toLowerCase()}`;
    art.append(svg("rect", { class: tint, x, y, width: cell, height: cell }));
  }
  const lines = [edge + cell, edge + 2 * cell].map((at) =>
    `M${at} ${edge}v${3 * cell}M${edge} ${at}h${3 * cell}`
  );
  art.append(
    svg("path", { class: "grid", d: lines.join(""), "stroke-width": size < 60 ? 0.8 : 1 }),
  );
  const stroke = { "stroke-width": Math.min(cell * 0.15, 6) };
  for (const square of SQUARES) {
    const [x, y] = squareCentre(square, size), arm = cell * 0.5;
    if (board[square - 1] === "X") {
      const d = `M${x - arm / 2} ${y - arm / 2}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`;
      art.append(svg("path", { class: "mark-x", d, ...stroke }));
    } else if (board[square - 1] === "O") {
      art.append(svg("circle", { class: "mark-o", cx: x, cy: y, r: cell * 0.29, ...stroke }));
    }
  }
  return art;
}

/** A board with its winning line. @param {string} board @param {number} size @param {number} [newest] */
function positionArt(board, size, newest) {
  const art = boardArt(board, size, newest);
  const { line } = lookUp(board);
  if (line.length) {
    const [[x1, y1], , [x2, y2]] = line.map((square) => squareCentre(square, size));
    const [dx, dy] = [(x2 - x1) * 0.18, (y2 - y1) * 0.18];
    const d = `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
    art.append(svg("path", { class: "strike", d, "stroke-width": Math.min(size * 0.032, 5) }));
  }
  return art;
}

/** @param {number | null} rating null for a node that is not rated yet */
function badgeArt(rating) {
  if (rating === null) return svg("rect", { class: "badge-blank", ...BADGE, rx: 4 });
  const side = rating > 0 ? "x" : "o";
  const shape = rating
    ? svg("rect", { class: `badge-${side}`, ...BADGE, rx: rating > 0 ? 1 : 8.5 })
    : svg("path", { class: "badge-tie", d: "M0 8.5L6 0H22L28 8.5L22 17H6z" });
  const ink = rating ? `strong on-badge-${side}` : "strong";
  return svg("g", {}, shape, textArt(["−1", "0", "+1"][rating + 1], 14, 8.5, ink, "middle", 11.5));
}

/** @param {number} width @param {number} height @param {Element[]} art */
function picture(width, height, ...art) {
  return svg("svg", { class: "gt", width, height, "aria-hidden": "true" }, ...art);
}

/** A small board with words under it. @param {string} board @param {Child[]} caption */
function captionedBoard(board, size = 56, ...caption) {
  const art = picture(size, size, boardArt(board, size));
  setAttributes(art, { "aria-hidden": null, role: "img", "aria-label": boardWords(board) });
  return html("div", {}, art, ...caption);
}

/** Nine real buttons over a board. They outlive redraws, and so does the focus. */
class PlayBoard {
  /** @param {(square: number) => void} onPick */
  constructor(onPick) {
    this.buttons = SQUARES.map((square) => button("", () => onPick(square)));
    this.squares = html("div", { class: "squares", role: "group", "aria-label": "Board" });
    this.element = html(
      "div",
      { class: "play-board" },
      picture(0, 0),
      fill(this.squares, ...this.buttons),
    );
  }

  /**
   * @param {string} board
   * @param {number[]} open the squares that can be picked
   * @param {(square: number) => string} more words to add to a square's name
   */
  label(board, open, more = () => "") {
    for (const square of SQUARES) {
      const mark = board[square - 1] === "." ? "free" : board[square - 1];
      this.buttons[square - 1].setAttribute(
        "aria-label",
        `Square ${square}, ${mark}${more(square)}`,
      );
      enable(this.buttons[square - 1], open.includes(square));
    }
  }

  /** @param {number} size @param {Element[]} art */
  show(size, ...art) {
    this.element.firstChild?.replaceWith(picture(size, size, ...art));
  }
}
