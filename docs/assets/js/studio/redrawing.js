// Keeps the picture up with the work. One request is out at a time, and it is always the newest.

/** @import { Engine } from "./engine.js" */
/** @import { State } from "./state.js" */
import { STUDIO_FIRST } from "constants";
import { request, subjectOf } from "./state.js";

const REST = 250; // milliseconds without a change, before the details are asked for
const PICTURES_SHARE = 0.7; // of the window's height, roughly, on any screen

/**
 * @param {Engine} engine
 * @param {() => State} current
 * @param {(change: Partial<State>) => void} update
 * @returns {() => void} to be called after each change of the state
 */
export function redrawing(engine, current, update) {
  let busyWith = "", lastView = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;
  return keepUp;

  function keepUp() {
    const state = current(), subject = subjectOf(state), { phase } = state.engine;
    clearTimeout(resting);
    if (phase === "stuck" && busyWith && busyWith !== subject) engine.restart("");
    if (busyWith || phase !== "ready" || !request(state)) return;
    const isRefused = state.drawn === subject && state.problem;
    if (isRefused) return;
    const view = { step: state.work.step, width: state.width, revealed: state.revealed };
    if (subject + JSON.stringify(view) !== lastView || state.drawn !== subject) draw(view);
    // The build's details lack the formats, as only this browser can tell what it makes.
    else if (state.described !== subject || state.details === STUDIO_FIRST.details) {
      resting = setTimeout(describe, REST);
    }
  }

  /** @param {{step: number, width: number, revealed: string[]}} view */
  function draw(view) {
    lastView = subjectOf(current()) + JSON.stringify(view);
    const job = { job: "picture", ...view, height: PICTURES_SHARE * innerHeight };
    ask(job, ({ problem = null, printed = "", ...picture }, drawn) => ({
      drawn,
      problem,
      printed: printed || (drawn === current().drawn ? current().printed : ""),
      ...(problem ? {} : { picture }),
    }));
  }

  function describe() {
    ask({ job: "details" }, (details, described) => {
      return details.problem ? { problem: details.problem } : { details, described };
    });
  }

  /** @param {object} job @param {(answer: any, subject: string) => Partial<State>} changeFor */
  async function ask(job, changeFor) {
    const subject = busyWith = subjectOf(current());
    const answer = await engine.ask({ ...job, ...request(current()) });
    busyWith = "";
    const isWanted = subject === subjectOf(current());
    if (!isWanted) lastView = "";
    update(isWanted ? changeFor(answer, subject) : {});
  }
}
