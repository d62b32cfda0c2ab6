// Gives frames their Back and Next. A page may hold this several times, so it marks what is done.
for (const [place, stepper] of document.querySelectorAll(".gt-stepper").entries()) {
  if (stepper.matches(".gt-ready")) continue;
  const frames = [...stepper.querySelectorAll(".gt-frame")];
  const [back, next] = stepper.querySelectorAll("button");
  const [count, spoken] = stepper.querySelectorAll(".gt-buttons > span");
  // The step outlives a reload and the browser's Back, unless the figure has changed.
  const key = [location.pathname, place, frames.length, frames.at(-1)?.firstChild?.textContent];
  let shown = 0;

  /** @param {number} index */
  const show = (index) => {
    shown = Math.max(0, Math.min(index, frames.length - 1));
    frames.forEach((frame, at) => frame.classList.toggle("gt-shown", at === shown));
    count.textContent = `${shown + 1} / ${frames.length}`;
    // Not `disabled`, which would drop the focus.
    back.setAttribute("aria-disabled", String(shown === 0));
    next.setAttribute("aria-disabled", String(shown === frames.length - 1));
  };
  /** @param {number} index */
  const go = (index) => {
    show(index);
    spoken.textContent = frames[shown].querySelector("p")?.textContent ?? "";
    try {
      sessionStorage[`${key}`] = shown;
    } catch {
      // The storage may be forbidden or full.
    }
  };
  back.addEventListener("click", () => go(shown - 1));
  next.addEventListener("click", () => go(shown + 1));
  const owner = stepper.parentElement?.matches("body > .gt-alone") ? document : stepper;
  owner.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    const [earlier, later] = [shown - 1, shown + 1];
    const index = {
      ArrowLeft: earlier,
      PageUp: earlier,
      ArrowRight: later,
      PageDown: later,
      Home: 0,
      End: frames.length,
    }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    go(index);
  });
  stepper.classList.add("gt-ready");
  try {
    show(parseInt(sessionStorage[`${key}`]) || 0);
  } catch {
    show(0);
  }
}
