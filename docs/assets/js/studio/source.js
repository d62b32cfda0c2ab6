// The side on which the reader types: the two tabs, the examples, the text, and what is wrong.

/** @import { Offer } from "constants" */
/** @import { Actions } from "./studio.js" */
/** @import { State } from "./state.js" */
import { STUDIO_EXAMPLES } from "constants";
import { fill, html, refill, setAttributes } from "../lib/dom.js";
import { button, controls, group, menu, statusLine } from "../ui/controls.js";
import { linkTo, LONGEST_LINK, workOf } from "./address.js";
import { editor } from "./editor.js";
import { awaitsRun, currentProblem, isUpToDate } from "./state.js";

const EXAMPLES = new Map(
  Object.entries(STUDIO_EXAMPLES).map(([title, pairs]) => [title, workOf(pairs)]),
);
const TOO_LONG = "This is too long for a link, so a reload would lose it. Keep it in a file.";

/** @param {() => State} current @param {Actions} actions */
export function source(current, actions) {
  const tabs = ["Tree", "Python"].map((name) => button(name, () => actions.useTab(name)));
  const examples = menu("Examples", (title) => actions.open(EXAMPLES.get(title)), "");
  const picker = html("input", { type: "file", hidden: "" });
  picker.addEventListener("change", () => {
    actions.openFile(picker.files?.[0]);
    picker.value = ""; // or the same file could not be opened again
  });
  const run = button("Run", actions.run, { class: "primary", title: "Ctrl+Enter" });
  const text = editor((typed) => {
    if (current().work.code === null) actions.setOption("position", typed);
    else actions.change({ code: typed, step: 1 });
  });
  text.element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) actions.run();
  });
  const goToProblem = button("", () => {
    const { problem } = current();
    if (problem) text.goTo(problem, Math.sign(problem.column));
  }, { class: "link" });
  const offers = html("div", { class: "controls offers" });
  let offered = "";
  const messages = statusLine(), printed = html("pre", { class: "printed" });
  const open = button("Open", () => picker.click(), {
    title: "A tree, an .efg file or a Python file",
  });
  const bar = controls(
    group("tabs", "What you type", ...tabs),
    examples.element,
    open,
    picker,
    run,
  );
  const said = group("messages", "Messages", messages, goToProblem, offers, printed);
  said.tabIndex = 0; // it scrolls
  const element = html("section", { class: "source pane", "aria-label": "Text" });
  fill(element, bar, text.element, said);

  /** @param {State} state */
  function show(state) {
    const { work } = state, isCode = work.code !== null, link = linkTo({ ...work, step: 1 });
    tabs.forEach((tab, index) => setAttributes(tab, { "aria-pressed": isCode === (index === 1) }));
    const example = [...EXAMPLES].find(([, each]) => linkTo(each) === link)?.[0] ?? "";
    examples.show(example, [["", "Examples…"], ...[...EXAMPLES.keys()].map((title) => [title])]);
    run.hidden = !isCode;

    const problem = currentProblem(state),
      isHere = problem?.field === (isCode ? "code" : "position");
    text.show(work.code ?? work.options.position ?? "", isCode, isHere ? problem : null);
    // The last message stays until the next answer, so that it does not flicker.
    const words = awaitsRun(state) ? "" : state.problem?.words;
    const notes = [...notesOf(state), ...(link.length > LONGEST_LINK ? [TOO_LONG] : [])];
    refill(
      messages,
      words && html("p", { class: "error" }, words),
      ...notes.map((note) => html("p", { class: "remark" }, note)),
    );
    const ways = (words ? state.problem : isCode ? null : state.picture)?.offers ?? [];
    if (JSON.stringify(ways) !== offered) {
      fill(offers, ...ways.map((way) => button(way.label, () => take(way), { class: "primary" })));
    }
    offered = JSON.stringify(ways);
    offers.hidden = !ways.length;
    goToProblem.hidden = !(words && state.problem?.line);
    refill(goToProblem, `Go to line ${state.problem?.line}`);
    refill(printed, isCode && state.printed);
    setAttributes(element, { "data-says": Boolean(words || notes.length || printed.firstChild) });
  }

  /** @param {Offer} offer */
  function take({ field, text }) {
    if (field === "code") actions.open(workOf({ code: text }));
    else {
      // What was set aside belonged to the old game, and goes with it.
      const { work, problem, picture } = current(), options = { ...work.options };
      for (const name of problem ? [] : picture?.aside ?? []) delete options[name];
      actions.change({ options: workOf({ ...options, [field]: text }).options, step: 1 });
    }
    said.focus(); // the button is about to go
  }
  return { element, show, goTo: text.goTo };
}

/** @param {State} state */
function notesOf(state) {
  const { doubts, picture, details, problem, run } = state;
  if (awaitsRun(state)) {
    const first =
      "This code has not run. If it came from somebody else, read it first. Then press Run.";
    return [...doubts, run ? "Press Run to draw the code as it is now." : first];
  }
  const isDescribed = isUpToDate(state) && state.described === state.drawn;
  const notes = [problem ? [] : picture?.notes ?? [], isDescribed ? details?.notes ?? [] : []];
  return [...new Set([...doubts, ...notes.flat()])];
}
