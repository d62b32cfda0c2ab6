// Alpha-beta by hand: mark the values and the cuts, and be told which are wrong.

mount("alpha-beta-practice", (host) => {
  let seed = 1, root = seededNumberTree(seed), picked = root;
  /** @type {Map<NumberNode, Estimate>} */
  let values = new Map();
  /** @type {Set<NumberNode>} leaves only: a parent is cut when all its leaves are */
  let cuts = new Set();
  /** @type {Map<NumberNode, string>} */
  let faults = new Map();
  const text = html("input", { type: "text", "aria-label": "Number tree", spellcheck: "false" });
  const form = html("form", { class: "controls" }, text, html("button", {}, "Use this tree"));
  const equal = menu(
    "Equal values",
    { cut: "cut", keep: "keep" },
    () => start(root, { keepMarks: true }),
  );
  const another = button("Another tree", () => start(seededNumberTree(++seed)));
  const scene = new Scene("A number tree to search", render), status = statusLine();
  const problem = html("div", { class: "problem", role: "alert" });
  const convention = html("p", { class: "hint" }), pickedName = html("strong");
  const relations = { "=": "exactly", "≤": "at most (≤)", "≥": "at least (≥)" };
  const relation = menu("is", relations, mark), value = menu("Value", {}, mark);
  const cutBranch = checkbox("Never visited", false, (cut) => setCut(picked, cut));
  relation.input.setAttribute("aria-label", "Value or bound");
  const editor = controls(pickedName, relation.label, value.input, cutBranch.label);
  const actions = controls(
    button("Check", check, { class: "primary" }),
    button("Show the answer", reveal),
    button("Clear", () => start(root)),
    ...copyLinkButton(() => new URL(query(), location.href).href),
  );
  const settings = controls(another, equal.label);
  fill(host, settings, problem, scene.element, editor, actions, status, convention, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => start(readNumberTree(text.value)));
    settings.scrollIntoView({ block: "nearest" });
  });
  followAddress();

  function followAddress() {
    const given = new URLSearchParams(location.search), rule = given.get("equal") ?? "cut";
    start(root, { remember: false });
    text.value = given.get("tree") ?? text.value;
    attempt(() => {
      if (rule !== "cut" && rule !== "keep") {
        throw new InputProblem(
          `The address says equal is ${quoted(rule)}, but it can only be cut or keep.`,
        );
      }
      equal.input.value = rule;
      start(readNumberTree(text.value), { remember: false });
    });
    if (given.has("tree") && !location.hash) addEventListener("load", () => host.scrollIntoView());
  }

  /** @param {() => void} action */
  function attempt(action) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputProblem)) throw error;
      fill(problem, html("p", {}, html("strong", {}, "That tree cannot be used. "), error.message));
    }
  }

  function query() {
    return `?${new URLSearchParams({ tree: writeNumberTree(root), equal: equal.input.value })}`;
  }

  function rule() {
    return /** @type {Equal} */ (equal.input.value);
  }

  /** @param {NumberNode} tree */
  function start(tree, { remember = true, keepMarks = false } = {}) {
    if (!keepMarks) [root, picked, values, cuts] = [tree, tree, new Map(), new Set()];
    faults = new Map();
    text.value = writeNumberTree(root);
    if (remember) history.replaceState(null, "", query());
    const numbers = [...new Set(leavesOf(root).map((leaf) => leaf.value))].sort((a, b) => a - b);
    const options = numbers.map((number) => html("option", { value: number }, numberText(number)));
    fill(value.input, html("option", { value: "" }, "choose…"), ...options);
    fill(problem);
    fill(convention, DATA.conventions[rule()]);
    fill(status, "Pick a leaf to cross it out. Pick a triangle to give it a value or a bound.");
    render();
  }

  /** @param {NumberNode} node */
  function isCut(node) {
    return leavesOf(node).every((leaf) => cuts.has(leaf));
  }

  /** @param {NumberNode} node @param {boolean} cut */
  function setCut(node, cut) {
    for (const leaf of leavesOf(node)) cut ? cuts.add(leaf) : cuts.delete(leaf);
    for (const each of walk(node)) faults.delete(each);
    render();
  }

  function mark() {
    const sign = /** @type {Estimate["relation"]} */ (relation.input.value);
    if (value.input.value) values.set(picked, { relation: sign, value: Number(value.input.value) });
    else values.delete(picked);
    faults.delete(picked);
    render();
  }

  /** @param {NumberNode} node */
  function pick(node) {
    if (!node.children.length) return setCut(node, !cuts.has(node));
    picked = node;
    relation.input.value = "=";
    render();
  }

  function check() {
    if (!values.size && !cuts.size) return void fill(status, "Mark some values or cuts first.");
    faults = markingFaults(root, rule(), values, isCut);
    const lines = [...faults].map(([node, why]) => {
      return html("p", {}, html("strong", {}, `${capitalised(node.name)}: `), why);
    });
    const { estimates } = alphaBeta(root, rule());
    const blank = walk(root).filter((n) =>
      n.children.length && estimates.has(n) && !values.has(n) && !isCut(n)
    );
    if (blank.length) {
      lines.push(html("p", {}, `Still without a value: ${listed(blank.map((n) => n.name))}.`));
    }
    fill(
      status,
      ...lines,
      !lines.length && html("strong", {}, "Every value and every cut is right."),
    );
    render();
  }

  function reveal() {
    const { estimates, steps } = alphaBeta(root, rule());
    [values, faults] = [estimates, new Map()];
    cuts = new Set(leavesOf(root).filter((leaf) => !estimates.has(leaf)));
    const reasons = steps.filter((step) => step.cut.length).map((step) =>
      html("p", {}, cutReason(step))
    );
    fill(status, ...reasons, !reasons.length && "Nothing is cut in this tree.");
    render();
  }

  function render() {
    scene.draw(numberLayout(root, scene.room, (node) => ({
      estimate: values.get(node),
      cut: isCut(node),
      kind: `${faults.has(node) ? "wrong" : ""} ${node === picked ? "picked" : ""}`,
      onClick: () => pick(node),
    })));
    const marked = values.get(picked);
    pickedName.textContent = picked.name;
    value.input.value = marked ? String(marked.value) : "";
    if (marked) relation.input.value = marked.relation;
    cutBranch.input.checked = isCut(picked);
  }
});

/**
 * What is wrong with a reader's marks, node by node. A missing value is not a fault.
 * @param {NumberNode} root
 * @param {Equal} equal
 * @param {Map<NumberNode, Estimate>} values
 * @param {(node: NumberNode) => boolean} isCut
 */
function markingFaults(root, equal, values, isCut) {
  const { estimates, steps } = alphaBeta(root, equal);
  /** @type {Map<NumberNode, string>} */
  const faults = new Map();
  for (const node of walk(root)) {
    const right = estimates.get(node), given = isCut(node) ? undefined : values.get(node);
    const cutAbove = steps.find((step) => step.cut.flatMap(walk).includes(node));
    if (!node.children.length) {
      if (cutAbove && !isCut(node)) {
        faults.set(node, `never visited: the search stops early at ${cutAbove.node.name}.`);
      }
      if (right && isCut(node)) {
        faults.set(node, "visited: when the search gets here, it could still matter.");
      }
    } else if (given && !right) {
      faults.set(node, "never visited, so the search learns nothing about it.");
    } else if (given && right && given.value !== right.value) {
      const wanted = node.max ? "highest" : "lowest";
      faults.set(
        node,
        `wrong number: ${chooserOf(node)} takes the ${wanted} of the children that are visited.`,
      );
    } else if (given && right && given.relation !== right.relation) {
      const why = right.relation === "="
        ? "the search proves its exact value, not just a bound."
        : given.relation === "="
        ? "only a bound is proved, as something below it was cut."
        : "the bound points the wrong way.";
      faults.set(node, why);
    }
  }
  return faults;
}
