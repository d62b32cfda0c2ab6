// Laying out the two-ply model: a row for each first move.
// A node's id is its moves, such as "15". All nodes are drawn once, and from then on only slide.

const TWO_PLY_BOARD = 56;
const TWO_PLY_IDS = [
  "",
  ...SQUARES.flatMap((x) => [`${x}`, ...SQUARES.filter((o) => o !== x).map((o) => `${x}${o}`)]),
];

const twoPlyNode = remembering((id) => {
  const moves = [...id].map(Number), board = boardAfter(moves);
  return {
    moves,
    board,
    words: boardWords(board),
    art: [boardArt(board, TWO_PLY_BOARD, moves.at(-1))],
  };
});

/** The node of the pruned tree that stands for this one. @type {(id: string) => string} */
const standIn = remembering((id) => {
  if (!id) return id;
  const parent = standIn(id.slice(0, -1)), { board } = twoPlyNode(parent);
  const { key } = lookUp(twoPlyNode(id).board);
  return parent + legalMoves(board).find((square) => lookUp(place(board, square)).key === key);
});

/**
 * A node that is out of view lies, unseen, on the one that stands for it or else on its parent.
 * @param {number} room
 * @param {boolean} pruned
 * @param {Set<string>} open
 * @param {(moves: number[]) => {onClick: () => void, picked: boolean}} lookOf
 */
function twoPlyLayout(room, pruned, open, lookOf) {
  const firsts = branchesOf(EMPTY_BOARD, pruned);
  const replies = firsts.map(({ board }) => branchesOf(board, pruned));
  const columns = 1 + Math.max(...replies.map((row) => row.length));
  const step = Math.min(pruned ? 76 : 66, Math.floor((room - 34) / columns));
  const size = step - (step > 45 ? 10 : 3), left = 24, rowHeight = size + (pruned ? 36 : 20);
  /** @type {Layout} */
  const layout = { width: left + 10 + columns * step, height: size + 4, nodes: [], behind: [] };
  const places = new Map([["", { x: 2, y: 2, moves: 0 }]]);
  /** @param {string} id @param {number} x @param {number} y @param {number[]} moves */
  function show(id, x, y, moves) {
    places.set(id, { x, y, moves: pruned ? moves.length : 0 });
    if (pruned) layout.behind.push(textArt(`×${moves.length}`, x + size / 2, y + size + 9));
    layout.height = y + size + 16;
  }

  layout.behind.push(textArt("X to move", size + 12, size / 2, "muted", "start"));
  for (const [row, first] of (open.has("") ? firsts : []).entries()) {
    const id = String(first.moves[0]), y = size + 24 + row * rowHeight, middle = y + size / 2;
    show(id, left, y, first.moves);
    layout.behind.push(arrowFromTrunk(11, size + 3, left, middle));
    if (!open.has(id)) {
      const d = [-7, 0, 7].map((rise) => `M${left + size + 3} ${middle}l9 ${rise}`).join("");
      layout.behind.push(svg("path", { class: "goes-on", d }));
      continue;
    }
    let rail = `M${left + size} ${middle}H${left + step - 2}q4 0 4 -4V${y - 9}q0 -4 4 -4`;
    for (const [column, reply] of replies[row].entries()) {
      const x = left + 12 + (column + 1) * step, turn = x + size / 2 - 5;
      show(id + reply.moves[0], x, y, reply.moves);
      rail += `H${turn}q5 0 5 5V${y - 1.5}${ARROW_HEADS.down}M${turn} ${y - 13}`;
    }
    layout.behind.push(svg("path", { class: "edge", d: rail }));
  }

  for (const id of TWO_PLY_IDS) {
    const { moves, board, words, art } = twoPlyNode(id), shown = places.get(id);
    const host = pruned ? standIn(id) : id;
    const { x, y } = places.get(host) ?? places.get(host[0]) ?? { x: 2, y: 2 };
    const { onClick, picked } = lookOf(moves);
    layout.nodes.push({
      id,
      x,
      y,
      width: TWO_PLY_BOARD,
      height: TWO_PLY_BOARD,
      scale: size / TWO_PLY_BOARD,
      art,
      label: words + (shown?.moves ? `, stands for ${counted(shown.moves, "move")}` : ""),
      folded: !shown,
      kind: picked ? "picked" : "",
      data: { "data-position": shown ? board : null },
      aria: {
        "aria-expanded": id.length < 2 ? open.has(id) : null,
        "aria-hidden": shown ? null : true,
        tabindex: shown ? null : -1,
      },
      onClick: () => shown && onClick(),
    });
  }
  return layout;
}
