// Rating a small tree: first step by step, then by yourself.

/** @typedef {{name: string, board: string, move?: number, children: RatedNode[]}} RatedNode */
/** @typedef {"numbers" | "colours" | "shapes"} Labels */

/** The whole tree below a board, lettered ply by ply. @param {string} board */
function treeBelow(board) {
  /** @type {RatedNode[]} */
  const nodes = [{ name: "", board, children: [] }];
  for (const [index, node] of nodes.entries()) {
    node.name = letter(index);
    node.children = branchesOf(node.board).map(({ board, moves }) => (
      { name: "", board, move: moves[0], children: [] }
    ));
    nodes.push(...node.children);
  }
  return nodes;
}

/** @param {number | null} rating @param {Labels} labels */
function labelArt(rating, labels) {
  if (rating === null || labels === "numbers") return badgeArt(rating);
  if (labels === "colours") {
    return svg("rect", { class: ["fill-o", "fill-tie", "fill-x"][rating + 1], ...BADGE, rx: 4 });
  }
  const outlines = ["M5 1H23L14 17z", "M7 1.5H21V15.5H7z", "M5 16H23L14 0z"];
  return svg("path", { class: "badge-tie", d: outlines[rating + 1] });
}

/** The rule that rates a node, in words. @param {RatedNode} node */
function ruleWords({ board, children }) {
  const chooser = toMove(board), { rule, line } = lookUp(board);
  if (!rule && line.length) return "It is a leaf with three in a row: a win for the line's owner.";
  if (!rule) return "It is a leaf with no three in a row, which is a tie.";
  const names = listed(children.map((child) => child.name));
  const why = {
    "all agree": children.length > 1
      ? `${names} have the same rating`
      : `${names} is its only child`,
    "takes the win": `one of ${names} is a win for ${chooser}`,
    "settles for a tie": `no child is a win for ${chooser}, but one is a tie`,
  };
  return `${chooser} chooses here, and ${why[rule]}. The rule is “${rule}”.`;
}

/** A tree with a choice of labels. @param {() => void} render */
function ratingView(render) {
  const scene = new Scene("A tree to rate", render);
  const style = menu(
    "Labels",
    { numbers: "numbers", colours: "colours", shapes: "shapes" },
    render,
  );
  const legend = html("span", { class: "legend" });
  /**
   * @param {RatedNode[]} nodes
   * @param {(node: RatedNode) => {rating: number | null, kind: string, onClick?: () => void}} lookOf
   */
  function draw(nodes, lookOf) {
    const labels = /** @type {Labels} */ (style.input.value);
    const keys = [1, 0, -1].map((rating) =>
      html("span", {}, picture(28, 17, labelArt(rating, labels)), ` ${ratingWords(rating)}`)
    );
    fill(legend, ...keys);
    const leaves = leavesOf(nodes[0]).length, gutter = 56;
    const slot = Math.min(96, (scene.room - gutter) / leaves), size = Math.min(58, slot - 8);
    const column = columnsOf(nodes[0]), height = size + 22, rowHeight = height + 30;
    const first = plyOf(nodes[0].board), plies = plyOf(nodes[nodes.length - 1].board) - first + 1;
    /** @param {RatedNode} node */
    const middle = (node) => gutter + (column(node) + 0.5) * slot;
    /** @type {Layout} */
    const layout = {
      width: gutter + leaves * slot,
      height: plies * rowHeight - 24,
      nodes: [],
      behind: [],
    };
    for (const [index, node] of nodes.entries()) {
      const { rating, kind, onClick } = lookOf(node), ply = plyOf(node.board);
      const y = 3 + (ply - first) * rowHeight;
      if (!index || plyOf(nodes[index - 1].board) < ply) {
        const turn = ply - first + 1 < plies ? `${toMove(node.board)} to move` : "game over";
        layout.behind.push(textArt(`ply ${ply}`, 0, y + size / 2 - 7, "strong", "start"));
        layout.behind.push(textArt(turn, 0, y + size / 2 + 7, "muted", "start"));
      }
      for (const child of node.children) {
        layout.behind.push(arrowDown(middle(node), y + height + 1, middle(child), y + rowHeight));
      }
      const art = [
        positionArt(node.board, size, node.move),
        textArt(node.name, size / 2 - 15, size + 12.5, "strong"),
        shifted(labelArt(rating, labels), size / 2 - 8, size + 4),
      ];
      layout.nodes.push({
        id: node.name,
        x: middle(node) - size / 2,
        y,
        width: size,
        height,
        art,
        label: `${node.name}: ${boardWords(node.board)}; ${
          rating === null ? "not rated" : ratingWords(rating)
        }`,
        data: { "data-position": node.board, "data-rating": rating },
        kind,
        onClick,
      });
    }
    scene.draw(layout);
  }
  return { scene, draw, settings: controls(style.label, legend) };
}

mount("rating-steps", (host) => {
  const nodes = treeBelow(DATA.ending);
  const parents = nodes.filter((node) => node.children.length)
    .sort((a, b) => plyOf(b.board) - plyOf(a.board));
  const batches = [leavesOf(nodes[0]), ...parents.map((node) => [node])];
  const view = ratingView(render), status = statusLine();
  const steps = stepper(() => batches.length, render);
  fill(host, view.settings, view.scene.element, steps.element, status);
  steps.go(0);

  function render() {
    const rated = batches.slice(0, steps.index).flat(), newest = batches[steps.index - 1] ?? [];
    view.draw(nodes, (node) => ({
      rating: rated.includes(node) ? lookUp(node.board).rating : null,
      kind: newest.includes(node) ? "picked" : "",
    }));
    if (steps.index === 0) {
      fill(status, "Nothing is rated yet. Which nodes could you rate at once?");
    } else if (steps.index === 1) {
      fill(status, "The leaves are finished games: just see who has won.");
    } else {
      const [node] = newest, verdict = ratingWords(lookUp(node.board).rating);
      fill(status, html("strong", {}, `${node.name}: ${verdict}. `), ruleWords(node));
    }
  }
});

mount("rating-practice", (host) => {
  const endings = Object.keys(DATA.classes).filter((board) =>
    plyOf(board) === 6 && board !== lookUp(DATA.ending).key &&
    new Set(treeBelow(board).map((n) => lookUp(n.board).rule).filter(Boolean)).size === 3
  );
  /** @type {RatedNode[]} */
  let nodes = [];
  /** @type {Map<RatedNode, number | null>} */
  const answers = new Map();
  /** @type {RatedNode[]} */
  let wrong = [];
  const view = ratingView(render), status = statusLine();
  const actions = controls(
    button("Check", check, { class: "primary" }),
    button("New tree", newTree),
  );
  fill(host, view.settings, view.scene.element, actions, status);
  newTree();

  function newTree() {
    const fresh = endings.filter((board) => !nodes.length || board !== lookUp(nodes[0].board).key);
    nodes = treeBelow(imageOf(anyOf(fresh), anyOf(DATA.symmetries)));
    answers.clear();
    wrong = [];
    fill(status, "Pick a node to rate it, and pick it again to change the rating. Leaves first.");
    render();
  }

  /** @param {RatedNode} node */
  function cycle(node) {
    const order = [null, 1, 0, -1];
    const rating = order[(order.indexOf(answers.get(node) ?? null) + 1) % order.length];
    answers.set(node, rating);
    wrong = wrong.filter((each) => each !== node);
    fill(status, `${node.name}: ${rating === null ? "not rated" : ratingWords(rating)}.`);
    render();
  }

  function check() {
    const missing = nodes.filter((node) => (answers.get(node) ?? null) === null);
    wrong = nodes.filter((n) => !missing.includes(n) && answers.get(n) !== lookUp(n.board).rating)
      .reverse();
    const lines = wrong.map((node) =>
      html("p", {}, html("strong", {}, `${node.name} is wrong. `), ruleWords(node))
    );
    const sofar = wrong.length || missing.length === nodes.length ? "" : "Right so far. ";
    if (missing.length) {
      lines.push(html("p", {}, `${sofar}Still to rate: ${listed(missing.map((n) => n.name))}.`));
    }
    fill(
      status,
      ...lines,
      !lines.length && html("strong", {}, "Every node is right. You have just run minimax."),
    );
    render();
  }

  function render() {
    view.draw(nodes, (node) => ({
      rating: answers.get(node) ?? null,
      kind: wrong.includes(node) ? "wrong" : "",
      onClick: () => cycle(node),
    }));
  }
});
