// The studio: one state, what the reader can do to it, and the parts that show it.

/** @import { Work } from "./address.js" */
/** @import { State } from "./state.js" */
import { STUDIO_OWN_GAME } from "constants";
import { fill, setAttributes } from "../lib/dom.js";
import { attempt } from "../ui/kept-store.js";
import { Store } from "../ui/store.js";
import { Address, FIRST_WORK, isAnchor, linkTo, readAddress, workOf } from "./address.js";
import { Engine } from "./engine.js";
import { textOf } from "./files.js";
import { optionsForm } from "./form.js";
import { redrawing } from "./redrawing.js";
import { isNewVisit, keepForReload } from "./reloading.js";
import { source } from "./source.js";
import { stage } from "./stage.js";
import { firstState, isUpToDate } from "./state.js";
import { takeAway } from "./take-away.js";

/**
 * @typedef {object} Actions
 * @property {(change: Partial<State>) => void} update
 * @property {(change: Partial<Work>) => void} change
 * @property {(name: string, text: string) => void} setOption
 * @property {(name: string, text: string) => void} mark sets an option, which Back undoes
 * @property {(step: number) => void} goToStep
 * @property {(spot: {line: number, column: number}) => void} goToText
 * @property {(way: string) => void} reveal a node's answer, or hide it again
 * @property {(work?: Work, doubts?: string[]) => void} open in place of the work, until Back
 * @property {(file?: File) => void} openFile
 * @property {(name: string) => void} useTab
 * @property {() => void} run
 * @property {() => void} stop
 * @property {(on: boolean) => void} present
 */

/** The options that change only how the steps look. Any other change starts them afresh. */
const LOOKS = ["direction", "hide", "language", "math", "highlight", "circle", "arc", "note"];

/** What a tab held when it was left, even before a reload. @param {string} tab */
function leftIn(tab) {
  const link = attempt(() => sessionStorage.getItem(`studio ${tab}`));
  if (link) return readAddress(link.slice(link.indexOf("#"))).work;
  return tab === "Tree" ? FIRST_WORK : workOf(STUDIO_OWN_GAME);
}

/** @param {HTMLElement} host */
export function studio(host) {
  const address = new Address(), engine = new Engine((status) => update({ engine: status }));
  const tabOf = (/** @type {Work} */ work) => work.code === null ? "Tree" : "Python";
  const current = () => store.state;
  // Whoever follows a link has come for its figure, unless they start to work before it is there.
  let awaitsFigure = isNewVisit() && location.hash.includes("=");

  /** @type {Actions} */
  const actions = {
    update,
    change(change) {
      const work = { ...current().work, ...change };
      awaitsFigure = false;
      address.replace(work);
      // What starts the steps afresh also hides a question's answers again.
      update({ work, doubts: [], ...(change.step === 1 && { revealed: [] }) });
    },
    setOption(name, text) {
      const { options } = workOf({ ...current().work.options, [name]: text });
      actions.change(LOOKS.includes(name) ? { options } : { options, step: 1 });
    },
    mark(name, text) {
      address.push(current().work);
      actions.setOption(name, text);
    },
    goToStep(step) {
      actions.change({ step: Math.max(1, Math.min(step, current().picture?.steps ?? 1)) });
    },
    goToText(spot) {
      actions.present(false);
      typing.goTo(spot);
    },
    reveal(way) {
      const { revealed } = current(), others = revealed.filter((each) => each !== way);
      update({ revealed: revealed.includes(way) ? others : [...others, way] });
    },
    open(work, doubts = []) {
      if (!work) return store.render();
      work = { ...work, embed: current().work.embed };
      awaitsFigure = false;
      address.push(work);
      turnTo({ work, doubts });
    },
    async openFile(file) {
      if (!file) return;
      const field = /\.py$/i.test(file.name) ? "code" : "position";
      await textOf(file).then(
        (text) => actions.open(workOf({ [field]: text })),
        (error) => update({ doubts: [`${file.name} ${error.message}`] }),
      );
    },
    useTab(name) {
      if (name !== tabOf(current().work)) actions.open(leftIn(name));
    },
    run() {
      const { work: { code }, engine: { phase } } = current();
      if (code === null) return;
      if (phase === "slow" || phase === "stuck") actions.stop();
      update({ run: { code, count: performance.now() }, problem: null });
    },
    stop() {
      const advice = current().work.code === null
        ? "Try fewer plies, or a later position."
        : "Look for a loop that never ends, and press Run again.";
      engine.restart(`Stopped. ${advice}`);
      figure.focus();
    },
    present(presenting) {
      if (presenting === current().presenting) return;
      update({ presenting, zoomed: false });
      // Without full screen, the window will do.
      if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
      figure.focus();
    },
  };

  const exits = takeAway(current, actions, engine), typing = source(current, actions);
  const figure = stage(current, actions, engine, exits.menus);
  const parts = [typing, figure, optionsForm(actions.setOption)];
  fill(host, ...parts.map((part) => part.element));
  /** @type {Store<State>} */
  const store = new Store(firstState(), render);
  const keepUp = redrawing(engine, current, update);
  if (linkTo(current().work) !== linkTo(readAddress().work)) address.replace(current().work);
  addEventListener("pagehide", () => keepForReload(current()));
  // Until then, search-on-demand.html has a stand-in for `Worker`.
  addEventListener("DOMContentLoaded", () => engine.start());

  addEventListener("hashchange", () => {
    address.forget();
    awaitsFigure = !isAnchor();
    if (isAnchor()) address.replace(current().work);
    else turnTo(readAddress());
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) actions.present(false);
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      actions.openFile(event.dataTransfer.files[0]); // there is none until it is dropped
    });
  }

  /** @param {Partial<State>} change */
  function update(change) {
    store.update(change);
    keepUp();
  }

  /** @param {{work: Work, doubts: string[]}} other */
  function turnTo(other) {
    const { work, run } = current();
    attempt(() => sessionStorage.setItem(`studio ${tabOf(work)}`, linkTo(work)));
    // Other code is new to the reader, and gets the warning of code that has never run.
    const isNewCode = other.work.code !== null && other.work.code !== run?.code;
    update({
      ...other,
      run: isNewCode ? null : run,
      problem: null,
      drawn: "",
      printed: "",
      revealed: [],
      zoomed: false,
    });
  }

  /** @param {State} state */
  function render(state) {
    const page = document.documentElement, { work, problem } = state;
    page.toggleAttribute("data-embedded", work.embed);
    page.toggleAttribute("data-presenting", state.presenting);
    setAttributes(host, {
      "data-tab": tabOf(work),
      "data-engine": state.engine.phase,
      "data-answer": problem ? "problem" : isUpToDate(state) ? "picture" : "none",
    });
    for (const part of [...parts, exits]) part.show(state);
    if (awaitsFigure && isUpToDate(state)) {
      awaitsFigure = false;
      // A frame would scroll its host.
      if (self === top) figure.element.scrollIntoView({ block: "nearest" });
    }
  }
}
