// A text area. A copy of its text lies behind it, with line numbers and the mark of an error.

/** @import { Problem } from "./engine.js" */
import { html, imitate, setAttributes } from "../lib/dom.js";
import { PLAIN_TEXT, textControl } from "../ui/controls.js";

const MOST_NUMBERED = 3000; // lines: an element for each of more would slow the typing
const HOW_TO_BEGIN = `Type a tree, such as
  [[3, 5], [2, 9]]
or one with payoffs,
  Ann[in: (2, 1), out: (0, 0)]
or a board, X...O....
Or start from “Examples…”.`;
const HOW_TO_BEGIN_CODE = `Define a game, or a function
  search(game, position)
and press Run. “Examples…” has a search to start from.`;

/** @param {(text: string) => void} onInput */
export function editor(onInput) {
  let area = textArea(""), shown = "", indent = "", isLeaving = false;
  const behind = html("div", { class: "behind", "aria-hidden": "true" });
  const wayOut = html("span", { id: "way-out", class: "way-out" }, "Esc, then Tab, to leave");
  const element = html("div", { class: "editor" }, html("div", {}, behind, area, wayOut));

  /** @param {string} text */
  function textArea(text) {
    const made = html("textarea", { ...PLAIN_TEXT, rows: 1, "aria-describedby": "way-out" });
    textControl(made, onInput).show(text);
    made.addEventListener("keydown", onKey);
    made.addEventListener("blur", () => isLeaving = false);
    return made;
  }

  /** A browser would undo old typing inside the new text, so that gets a new area.
   * @param {string} text */
  function replaceText(text) {
    const old = area, hadFocus = document.activeElement === old;
    old.replaceWith(area = textArea(text));
    if (hadFocus) area.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    if (key === "Shift" || event.isComposing) return;
    const isOurs = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isOurs && key === "Enter") {
      if (newLine(area)) event.preventDefault();
    } else if (isOurs && key === "Tab" && !isLeaving) {
      event.preventDefault();
      shiftLines(area, /^\t/m.test(area.value) ? "\t" : indent, event.shiftKey);
    }
    isLeaving = key === "Escape";
  }

  return {
    element,
    /** @param {string} text @param {boolean} isCode @param {Problem | null} problem in this text */
    show(text, isCode, problem) {
      if (area.value !== text) replaceText(text);
      indent = isCode ? "    " : "  ";
      setAttributes(area, {
        "aria-label": isCode ? "Python code" : "Tree or position",
        "aria-invalid": Boolean(problem),
        placeholder: isCode ? HOW_TO_BEGIN_CODE : HOW_TO_BEGIN,
      });
      const wanted = `${problem?.line} ${problem?.column} ${text}`;
      if (wanted !== shown) imitate(behind, numberedLines(text, problem));
      shown = wanted;
    },
    /** @param {{line: number, column: number}} spot @param {number} selected characters */
    goTo({ line, column }, selected = 0) {
      const lines = area.value.split("\n");
      // The engine counts characters, and the browser counts some of them twice.
      const before = [...lines[line - 1] ?? ""].slice(0, Math.max(column - 1, 0)).join("");
      const offset = [...lines.slice(0, line - 1), before].join("\n").length;
      area.focus();
      area.setSelectionRange(offset, offset + selected);
      behind.children[line - 1]?.scrollIntoView({ block: "nearest" });
    },
  };
}

/** Types in place of the selection. Unlike a new value, that can be undone. @param {string} text */
function insert(text) {
  return document.execCommand("insertText", false, text);
}

/** Starts a line that is indented like this one. @param {HTMLTextAreaElement} area */
function newLine(area) {
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
  return insert(`\n${line.match(/^[ \t]*/)}`);
}

/** Moves the lines of the selection in or out by one step. The same text stays selected.
 * @param {HTMLTextAreaElement} area @param {string} indent @param {boolean} isOutwards */
function shiftLines(area, indent, isOutwards) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const from = value.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
  const lines = value.slice(from, to).split("\n"), step = RegExp(`^(\t| {1,${indent.length}})`);
  const shifted = lines.map((line) => isOutwards ? line.replace(step, "") : indent + line);
  const text = shifted.join("\n"), growth = text.length - (to - from);
  if (!growth) return;
  area.setSelectionRange(from, to);
  insert(text);
  const newStart = Math.max(from, start + shifted[0].length - lines[0].length);
  area.setSelectionRange(newStart, Math.max(newStart, end + growth));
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
