// Marks a practice page. It knows no game: each field holds its own right answers.
{
  /** @typedef {HTMLInputElement | HTMLSelectElement} Field */
  const keptAs = document.querySelector("main")?.dataset.keptAs ?? "";
  const fieldsOf = (
    /** @type {ParentNode} */ parent,
  ) => /** @type {Field[]} */ ([...parent.querySelectorAll("[data-right]")]);

  /** A number as people type it, and how far from the truth its rounding may be. @param {string} text */
  const read = (text) => {
    const plain = text.trim().replace(/[−–—]/g, "-").replace(/,/g, ".").replace(
      /∞|inf\w*/i,
      "Infinity",
    );
    const found = /^([-+]?) *(?:(\d+) +(?=.*\/))?(Infinity|[\d.]+(?:e[-+]?\d+)?)(?: *\/ *(\d+))?$/
      .exec(plain);
    if (!found) return { value: NaN, slack: 0 };
    const [, sign, whole = "0", above, below] = found;
    const size = Number(whole) + Number(above) / Number(below ?? 1);
    const decimals = below ? undefined : /\.(\d+)$/.exec(above)?.[1].length;
    return { value: sign === "-" ? -size : size, slack: decimals ? 0.5 * 10 ** -decimals : 0 };
  };

  /** @param {Field} field */
  const verdictOn = (field) => {
    /** @type {string[]} */
    const right = JSON.parse(field.dataset.right ?? "");
    if (!field.value.trim()) return "empty";
    if (field instanceof HTMLSelectElement) return right.includes(field.value) ? "right" : "wrong";
    const { value, slack } = read(field.value), truth = read(right[0]).value;
    if (Number.isNaN(value)) return "unreadable";
    const isNear = Math.abs(value - truth) <= slack + 4 * Number.EPSILON * Math.abs(value);
    return value === truth || (isNear && Number.isFinite(value)) ? "right" : "wrong";
  };

  /** Shows a verdict under a field, or takes it away. @param {Field} field */
  const show = (field, verdict = "") => {
    const [row, words] = [field.closest("li"), JSON.parse(field.form?.dataset.words ?? "")];
    row?.setAttribute("class", verdict);
    row?.querySelector(".verdict")?.replaceChildren(words[verdict] ?? "");
    field.setAttribute("aria-invalid", String(verdict === "wrong"));
  };

  const keep = () => {
    try {
      localStorage.setItem(keptAs, JSON.stringify(fieldsOf(document).map((field) => field.value)));
    } catch { /* Without storage, the page still works. */ }
  };
  try {
    const kept = JSON.parse(localStorage.getItem(keptAs) ?? "[]");
    fieldsOf(document).forEach((field, index) => field.value = kept[index] ?? "");
  } catch { /* Likewise. */ }

  for (const form of document.forms) {
    const [fields, score] = [fieldsOf(form), form.querySelector("output")];
    if (fields.some((field) => field.value)) form.closest("details")?.setAttribute("open", "");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const verdicts = fields.map(verdictOn);
      fields.forEach((field, index) => show(field, verdicts[index]));
      const right = verdicts.filter((each) => each === "right").length;
      score?.replaceChildren(JSON.parse(form.dataset.words ?? "").score.replace("{right}", right));
      form.querySelector(".key")?.removeAttribute("hidden");
    });
    form.addEventListener("reset", () => {
      fields.forEach((field) => show(field));
      score?.replaceChildren();
      setTimeout(keep);
    });
    for (const field of fields) {
      field.addEventListener("input", () => {
        show(field);
        keep();
      });
      field.addEventListener("focus", () => {
        for (const letter of form.querySelectorAll(".gt-letter")) {
          const isOwn = letter.textContent === field.dataset.letter;
          letter.classList.toggle("current", isOwn);
          if (isOwn) letter.scrollIntoView({ block: "nearest", inline: "nearest" });
        }
      });
    }
  }
}
