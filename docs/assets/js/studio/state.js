// The studio's one state, and what follows from it.

/** @import { Details, Picture } from "constants" */
/** @import { Work } from "./address.js" */
/** @import { Problem, Status } from "./engine.js" */
import { STUDIO_FIRST } from "constants";
import { FIRST_WORK, linkTo, readAddress } from "./address.js";
import { STARTING } from "./engine.js";
import { keptForReload } from "./reloading.js";

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {string[]} doubts about the link or the file that the work came from
 * @property {{code: string, count: number} | null} run the last press of Run, which no link holds
 * @property {Status} engine
 * @property {number} width of the room for the picture
 * @property {Picture | null} picture the last good one
 * @property {Details | null} details the last good ones
 * @property {Problem | null} problem
 * @property {string} printed by the reader's code
 * @property {string} drawn the subject that the picture or the problem is about
 * @property {string} described the subject that the details are about
 * @property {string[]} revealed the nodes of a question whose answers show
 * @property {boolean} presenting
 * @property {boolean} zoomed
 */

/** @returns {State} */
export function firstState() {
  const linked = readAddress(), kept = keptForReload();
  const work = kept?.work ?? linked.work, isDrawn = linkTo(work) === linkTo(FIRST_WORK);
  const subject = isDrawn ? JSON.stringify({ options: work.options }) : "";
  return {
    work,
    doubts: linked.doubts,
    run: null,
    engine: STARTING,
    width: 0,
    picture: isDrawn ? STUDIO_FIRST.picture : kept?.picture ?? null,
    details: isDrawn ? STUDIO_FIRST.details : null,
    problem: null,
    printed: "",
    drawn: subject,
    described: subject,
    revealed: [],
    presenting: false,
    zoomed: false,
  };
}

/** @param {State} state */
export function awaitsRun({ work, run }) {
  return work.code !== null && work.code !== run?.code;
}

/** What every request says. The only way for code to reach the engine, so it holds none unrun.
 * @param {State} state */
export function request(state) {
  const { work: { options, code }, run } = state;
  if (awaitsRun(state)) return null;
  return code === null ? { options } : { options, code, run: run?.count };
}

/** Equal for two states that ask for the same tree. @param {State} state */
export function subjectOf(state) {
  return JSON.stringify(request(state));
}

/** Whether the picture is that of the work. @param {State} state */
export function isUpToDate(state) {
  return !state.problem && state.drawn === subjectOf(state);
}

/** Only while it is about the text as it stands. @param {State} state */
export function currentProblem(state) {
  return state.drawn === subjectOf(state) ? state.problem : null;
}
