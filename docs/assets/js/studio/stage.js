// The picture, with its steps and its results: on the page, in a frame or on a projector.

/** @import { Details, Picture } from "constants" */
/** @import { Actions } from "./studio.js" */
/** @import { Engine } from "./engine.js" */
/** @import { State } from "./state.js" */
import { html, refill, setAttributes } from "../lib/dom.js";
import { button, controls, enable, group } from "../ui/controls.js";
import { linkTo } from "./address.js";
import { pointing } from "./pointing.js";
import { awaitsRun, isUpToDate } from "./state.js";

const LEGIBLE = 0.85; // of a picture's own size. Below that, Zoom is offered
const SWIPE = 40; // pixels

/** @param {() => State} current @param {Actions} actions @param {Engine} engine
 * @param {HTMLElement[]} menus */
export function stage(current, actions, engine, menus) {
  const stepBy = (/** @type {number} */ by) => actions.goToStep(shownStep(current()) + by);
  const back = button("Back", () => stepBy(-1));
  const next = button("Next", () => stepBy(1), { class: "primary" });
  const count = html("span", { class: "count" });
  const stepper = html("div", { class: "stepper" }, back, count, next);
  const zoom = button("Zoom", () => actions.update({ zoomed: !current().zoomed }));
  const present = button("", () => actions.present(!current().presenting));
  const edit = html("a", { class: "edit", target: "_blank" }, "Edit in the studio");
  const caption = html("p", { class: "step-caption", "aria-live": "polite" });
  const frame = setAttributes(group("picture", "Picture"), { tabindex: 0 });
  const work = workInProgress(actions), cursor = pointing(frame, current, actions, engine);
  const results = html("dl", { class: "results" });
  const reveal = button("Show the answer", () => {
    reveal.hidden = true;
    results.hidden = false;
    frame.focus();
  }, { class: "link" });
  const element = html(
    "section",
    { class: "stage pane", "aria-label": "Figure" },
    controls(stepper, html("div", { class: "tools" }, edit, zoom, ...menus, present)),
    caption,
    work.element,
    frame,
    cursor.element,
    html("div", { class: "outcome" }, reveal, results),
  );
  let shownSvg = "", wasQuestion = false, room = { width: 0, height: 0 };

  new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    // In steps, so that dragging a window's edge asks for few layouts.
    const width = Math.floor(frame.offsetWidth / 40) * 40;
    if (width) requestAnimationFrame(() => actions.update({ width }));
  }).observe(frame);

  onSwipe(frame, (by) => {
    const { picture, zoomed } = current();
    if (picture?.steps && !zoomed) stepBy(by);
  });

  addEventListener("keydown", (event) => {
    const { presenting, picture, zoomed } = current(), { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    if (key === "Escape" && presenting) return actions.present(false);
    if (!picture?.steps || target.matches("input, textarea, select")) return;
    if (zoomed && target === frame && key.startsWith("Arrow")) return; // they scroll it
    const hasThePage = presenting || element.contains(target);
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ...(hasThePage && { PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity }),
      ...(hasThePage && !target.matches("button") && { " ": 1 }),
    }[key];
    if (!by) return;
    event.preventDefault();
    stepBy(by);
  });

  /** @param {State} state */
  function show(state) {
    const { picture, details, presenting, zoomed } = state, steps = picture?.steps ?? 0;
    if (picture && picture.svg !== shownSvg) {
      frame.innerHTML = shownSvg = picture.svg; // the engine has escaped all text in it
      frame.style.setProperty("--own-width", `${picture.width}px`);
    }
    const isStale = Boolean(state.problem) || awaitsRun(state) ||
      !isUpToDate(state) && state.engine.phase !== "ready";
    setAttributes(element, { "data-stale": isStale, "data-zoomed": zoomed });
    stepper.hidden = caption.hidden = !steps;
    enable(back, shownStep(state) > 1);
    enable(next, shownStep(state) < steps);
    refill(count, `${picture?.step} / ${steps}`);
    refill(caption, picture?.caption);
    zoom.hidden = !zoomed && (!picture || scaleIn(room, picture) >= LEGIBLE);
    setAttributes(zoom, { "aria-pressed": zoomed });
    refill(present, presenting ? "Leave" : "Present");
    if (state.work.embed) edit.href = linkTo({ ...state.work, embed: false });
    work.show(state);
    cursor.show(state);

    // A question, or steps still to come, should not have their answer beside them.
    const isQuestion = state.work.options.ratings === "blank" || shownStep(state) < steps;
    if (isQuestion !== wasQuestion || !isQuestion) reveal.hidden = !(results.hidden = isQuestion);
    wasQuestion = isQuestion;
    refill(results, ...resultRows(details?.results ?? []));
    results.classList.toggle("outdated", state.described !== state.drawn);
  }
  return { element, show, focus: () => frame.focus() };
}

/** One finger sideways: 1 for a swipe to the left, as in turning a page, and -1 to the right.
 * @param {HTMLElement} element @param {(by: number) => void} act */
function onSwipe(element, act) {
  /** @type {{x: number, y: number} | null} */
  let from = null;
  element.addEventListener("touchstart", ({ touches }) => {
    const isPanning = touches.length > 1 || (visualViewport?.scale ?? 1) > 1.05;
    from = isPanning ? null : { x: touches[0].clientX, y: touches[0].clientY };
  }, { passive: true });
  element.addEventListener("touchend", ({ changedTouches: [to] }) => {
    if (!from) return;
    const across = from.x - to.clientX, down = from.y - to.clientY;
    if (Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) act(Math.sign(across));
    from = null;
  });
}

/** @param {Details["results"]} rows */
export function resultRows(rows) {
  return rows.map(([name, words]) => html("div", {}, html("dt", {}, name), html("dd", {}, words)));
}

/** @param {State} state */
function shownStep({ work, picture }) {
  return Math.min(work.step, picture?.steps || 1);
}

/** @param {{width: number, height: number}} room @param {Picture} picture */
function scaleIn(room, { width, height }) {
  return Math.min(room.width / width, room.height / height);
}

/** The engine loading, working for long, or failing. @param {Actions} actions */
function workInProgress(actions) {
  const words = html("span", { role: "status" }), stop = button("Stop", actions.stop);
  const bar = html("progress", { "aria-label": "Loading the engine" });
  const element = html("div", { class: "engine controls" }, words, bar, stop);
  return {
    element,
    /** @param {State} state */
    show({ engine: { phase, loaded, failure } }) {
      const isWorking = phase === "slow" || phase === "stuck";
      const loading = `${loaded < 1 ? "Loading" : "Starting"} the engine. You can type meanwhile.`;
      setAttributes(element, { "data-phase": phase });
      refill(words, failure || (isWorking ? "Working…" : phase === "loading" && loading));
      setAttributes(bar, { value: loaded * 0.85 }); // starting takes the rest
      bar.hidden = phase !== "loading";
      stop.hidden = !isWorking;
    },
  };
}
