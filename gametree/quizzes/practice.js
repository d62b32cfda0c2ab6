// Marks a practice page. It knows no game: each field holds its own right answers.
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

// A sign, perhaps the whole part of 2 1/3, a number, and perhaps what divides it.
const NUMBER = /^([-+]?) *(?:(\d+) +(?=.*\/))?(Infinity|[\d.]+(?:e[-+]?\d+)?)(?: *\/ *(\d+))?$/;

/** @param {ParentNode} parent */
function fieldsOf(parent) {
  return /** @type {Field[]} */ ([...parent.querySelectorAll("[data-right]")]);
}

/** A number as people type it, and how far rounding may have moved it. @param {string} text */
function readNumber(text) {
  const plain = text.trim().replace(/[−–—]/, "-").replace(",", ".").replace(
    /∞|inf\w*/i,
    "Infinity",
  );
  const [, sign, whole = 0, above, below] = NUMBER.exec(plain) ?? [];
  const size = Number(whole) + Number(above) / Number(below ?? 1);
  const decimals = below ? 0 : /\.(\d+)$/.exec(above)?.[1].length;
  return { value: sign === "-" ? -size : size, slack: decimals ? 0.5 * 10 ** -decimals : 0 };
}

/** @param {Field} field */
function verdictOn(field) {
  /** @type {string[]} */
  const right = JSON.parse(field.dataset.right ?? "");
  if (!field.value.trim()) return "empty";
  if (field instanceof HTMLSelectElement) return right.includes(field.value) ? "right" : "wrong";
  const { value, slack } = readNumber(field.value), truth = readNumber(right[0]).value;
  if (Number.isNaN(value)) return "unreadable";
  const isNear = Math.abs(value - truth) <= slack + 4 * Number.EPSILON * Math.abs(value);
  return value === truth || (isNear && Number.isFinite(value)) ? "right" : "wrong";
}

/** Makes one question mark itself. @param {HTMLFormElement} form */
function start(form) {
  const fields = fieldsOf(form), words = JSON.parse(form.dataset.words ?? "");
  const key = /** @type {HTMLDetailsElement} */ (form.querySelector(".key"));
  const boxes = [...form.querySelectorAll(".gt-letter")].map((box) => {
    return { box, own: fields.filter((field) => field.dataset.letter === box.textContent) };
  });

  /** Shows a verdict at a field, or takes it away. @param {Field} field */
  const show = (field, verdict = "") => {
    field.closest("li")?.setAttribute("class", verdict);
    field.closest("li")?.querySelector(".verdict")?.replaceChildren(words[verdict] ?? "");
    field.ariaInvalid = String(verdict === "wrong" || verdict === "unreadable");
  };
  /** Copies short answers into the figure, where the next ones are worked out from them. */
  const update = (score = "") => {
    for (const { box, own: [first, ...others] } of boxes) {
      const isList = first instanceof HTMLSelectElement;
      const answer = isList ? first.selectedOptions[0]?.text ?? "" : first.value.trim();
      const fits = (isList ? /^.$/ : /^.{1,3}$/).test(answer);
      box.textContent = `${first.dataset.letter}${fits ? `=${answer}` : ""}`;
      box.classList.toggle("filled", fits);
      box.classList.toggle("mistaken", [first, ...others].some((f) => f.ariaInvalid === "true"));
    }
    form.querySelector("output")?.replaceChildren(score);
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const verdicts = fields.map(verdictOn);
    fields.forEach((field, index) => show(field, verdicts[index]));
    update(words.score.replace("{right}", verdicts.filter((each) => each === "right").length));
    key.hidden = false;
  });
  form.addEventListener("reset", () => {
    for (const field of fields) {
      field.value = "";
      show(field);
    }
    Object.assign(key, { hidden: true, open: false });
    update();
  });
  form.addEventListener("input", ({ target }) => {
    show(/** @type {Field} */ (target));
    update();
  });
  form.addEventListener("focusin", ({ target }) => {
    for (const { box, own } of boxes) {
      const isCurrent = box.classList.toggle("current", own.some((field) => field === target));
      if (isCurrent) box.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
  update();
  if (fields.some((field) => field.value)) form.closest("details")?.setAttribute("open", "");
}

const all = fieldsOf(document), keptAs = document.querySelector("main")?.dataset.keptAs ?? "";
try {
  const kept = JSON.parse(localStorage.getItem(keptAs) ?? "[]");
  all.forEach((field, index) => field.value = kept[index] ?? "");
  const keep = () => localStorage.setItem(keptAs, JSON.stringify(all.map(({ value }) => value)));
  keep();
  for (const type of ["input", "reset"]) document.addEventListener(type, keep);
} catch { /* Without storage, the page still works. */ }
[...document.forms].forEach(start);
