// A text area. A copy of its text lies behind it, with line numbers and the mark of an error.

/** @import { Problem } from "./engine.js" */
import { html, imitate, setAttributes } from "../lib/dom.js";
import { PLAIN_TEXT, textControl } from "../ui/controls.js";

const MOST_NUMBERED = 3000; // lines: an element for each of more would slow the typing

/** @param {(text: string) => void} onInput */
export function editor(onInput) {
  const area = html("textarea", { ...PLAIN_TEXT, rows: 1 }), field = textControl(area, onInput);
  const behind = html("div", { class: "behind", "aria-hidden": "true" });
  const element = html("div", { class: "editor" }, html("div", {}, behind, area));
  let shown = "";
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    // Unlike a new value, this can be undone.
    if (document.execCommand("insertText", false, `\n${line.match(/^[ \t]*/)}`)) {
      event.preventDefault();
    }
  });

  return {
    element,
    /** @param {string} text @param {boolean} isCode @param {Problem | null} problem in this text */
    show(text, isCode, problem) {
      field.show(text);
      setAttributes(area, {
        "aria-label": isCode ? "Python code" : "Tree or position",
        "aria-invalid": Boolean(problem),
        placeholder: isCode ? null : "Type a tree, like [[3, 5], [2, 9]], or a position",
      });
      const wanted = `${problem?.line} ${problem?.column} ${text}`;
      if (wanted !== shown) imitate(behind, numberedLines(text, problem));
      shown = wanted;
    },
    /** @param {Problem} problem */
    goTo({ line, column }) {
      const above = area.value.split("\n").slice(0, line - 1);
      const offset = above.reduce((sum, each) => sum + each.length + 1, Math.max(column - 1, 0));
      area.focus();
      area.setSelectionRange(offset, offset + Math.sign(column));
      behind.querySelector(".at-fault")?.scrollIntoView({ block: "nearest" });
    },
  };
}

/** @param {string} text @param {Problem | null} problem */
function numberedLines(text, problem) {
  const lines = text.split("\n");
  if (lines.length > MOST_NUMBERED) return [html("div", {}, `${text}\n`)];
  return lines.map((line, index) => {
    if (index + 1 !== problem?.line) return html("div", {}, line);
    const letters = [...line], at = problem.column - 1;
    if (at < 0) return html("div", { class: "at-fault" }, line);
    const [before, after] = [letters.slice(0, at).join(""), letters.slice(at + 1).join("")];
    return html("div", { class: "at-fault" }, before, html("mark", {}, letters[at] ?? " "), after);
  });
}
