// Alpha-beta, one step at a time.

mount("alpha-beta-steps", (host) => {
  const root = readNumberTree(host.dataset.tree ?? "");
  const search = alphaBeta(root, "cut");
  const scene = new Scene("A number tree being searched", render), status = statusLine();
  const steps = stepper(() => search.steps.length, render);
  const convention = html("p", { class: "hint" }, DATA.conventions.cut);
  fill(host, scene.element, steps.element, status, convention);
  steps.go(0);

  function render() {
    const done = search.steps.slice(0, steps.index), now = done.at(-1);
    const known = new Map(done.map((step) => [step.node, step.known]));
    const cut = done.flatMap((step) => step.cut.flatMap(walk));
    scene.draw(numberLayout(root, scene.room, (node) => ({
      estimate: known.get(node),
      cut: cut.includes(node),
      kind: node === now?.child ? "picked" : "",
    })));
    fill(
      status,
      now ? stepWords(now) : "The search goes down the first branch, and then from left to right.",
    );
  }

  /** @param {SearchStep} step */
  function stepWords(step) {
    const { node, child, known, alpha, beta } = step, heard = search.estimates.get(child);
    const seen = `${capitalised(child.name)} is ${heard ? spoken(heard) : ""}.`;
    const exactly = known?.relation === "=" ? "exactly " : "";
    const proved = known ? `So ${node.name} is ${exactly}${spoken(known)}.` : "";
    const window = `At ${node.name}, α is now ${numberText(alpha)} and β is ${numberText(beta)}.`;
    return `${seen} ${step.cut.length ? cutReason(step) : proved} ${window}`;
  }

  /** @param {Estimate} estimate */
  function spoken({ relation, value }) {
    return { "=": "", "≤": "at most ", "≥": "at least " }[relation] + numberText(value);
  }
});
