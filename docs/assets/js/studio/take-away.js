// The menus that take the work away: Download, Share, Print and Make a quiz.

/** @import { Engine } from "./engine.js" */
/** @import { Actions } from "./studio.js" */
/** @import { State } from "./state.js" */
import { fill, html, refill } from "../lib/dom.js";
import { button, textField } from "../ui/controls.js";
import { download, localWarning } from "../ui/sharing.js";
import { linkTo } from "./address.js";
import { fileOf, pngInOurType } from "./files.js";
import { flyout } from "./flyout.js";
import { printSheets } from "./paper.js";
import { quizMenu } from "./quiz-menu.js";
import { request } from "./state.js";

const CODE_FILE = "my_game.py";
/** @type {Record<string, string>} */
const USES = {
  tex: "TikZ, for LaTeX",
  html: "HTML, in one file",
  dot: "DOT, for Graphviz",
  efg: "EFG, for Gambit",
};
const nameOf = (/** @type {string} */ kind) => USES[kind] ?? kind.toUpperCase();
const NOT_RUN = "Press Run first.";

/** @param {() => State} current @param {Actions} actions @param {Engine} engine */
export function takeAway(current, actions, engine) {
  const formats = html("div");
  const codeFile = () => new Blob([`${current().work.code}`]);
  const saveCode = button(CODE_FILE, () => download(CODE_FILE, codeFile()));
  const saved = html("div", { class: "hint", role: "status" });
  const downloads = flyout("Download", formats, saveCode, saved);

  const copied = html("div", { class: "hint", role: "status" });
  const copies = flyout(
    "Share",
    copyButton("Link", () => fullLink(false), true),
    button("Copy picture", () => reporting(copied, copyPicture)),
    copyButton("Embed code", embedCode, true),
    copyButton("Command", async () => (await ask("details")).command),
    copyButton("Markdown block", async () => (await ask("details")).block),
    copied,
  );

  // Print and the quiz each have a field for the one title.
  const titles = [0, 1].map(() => textField("Title", (title) => actions.change({ title })));
  const [toPrint, toSet] = titles.map((field) => html("label", {}, "Title", field.element));
  const quiz = quizMenu(ask, reporting, toSet);
  const printed = html("div", { class: "hint", role: "status" });
  const printing = flyout(
    "Print",
    toPrint,
    button("Print the question and its answer", () => reporting(printed, print), {
      class: "primary",
    }),
    printed,
  );
  let offered = "", reportedOn = {};

  /** @param {string} job @param {object} more */
  async function ask(job, more = {}) {
    const state = current(), subject = request(state);
    if (!subject) throw new Error(NOT_RUN);
    const { step, title } = state.work;
    const answer = await engine.ask({ job, ...subject, step, title, ...more });
    if (answer.problem) throw new Error(answer.problem.words);
    return answer;
  }

  /** @param {HTMLElement} status @param {() => Promise<string | Node>} work gives what to say */
  async function reporting(status, work) {
    fill(status, current().engine.phase === "ready" ? "" : "One moment…");
    const said = await work().catch((error) => error?.message || "This browser could not do that.");
    fill(status, said);
  }

  /** @param {string} kind */
  async function made(kind) {
    const { name, base64, notes } = await ask("file", { kind: kind === "png" ? "svg" : kind });
    const file = kind === "png" ? await pngInOurType(await fileOf(base64).text()) : fileOf(base64);
    return { name: `${name}.${kind}`, file, notes };
  }

  /** @param {string} kind */
  async function save(kind) {
    const { name, file, notes } = await made(kind);
    download(name, file);
    return [`Saved as ${name}.`, ...notes].join(" ");
  }

  async function copyPicture() {
    const png = made("png").then(({ file }) => file);
    try {
      // With a promise, as Safari allows copying only during the click.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      return "Picture copied.";
    } catch {
      await png; // if that is what failed, it says why
      return "This browser would not copy it. Download the PNG instead.";
    }
  }

  /** @param {string} name @param {() => string | Promise<string>} textOf */
  function copyButton(name, textOf, holdsAddress = false) {
    async function copy() {
      const text = await textOf(), { code } = current().work;
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        const field = html("textarea", { readonly: "", rows: 4, "aria-label": name }, text);
        field.addEventListener("focus", () => field.select());
        return html("div", {}, "Copy it from here:", field);
      }
      const needs = code === null || !text.includes(CODE_FILE)
        ? ""
        : `It needs ${CODE_FILE}, which is under Download.`;
      return `${name} copied. ${holdsAddress ? localWarning(new URL(location.href)) : needs}`;
    }
    const label = `Copy ${name.startsWith("Markdown") ? name : name.toLowerCase()}`;
    return button(label, () => reporting(copied, copy));
  }

  /** @param {boolean} embed */
  function fullLink(embed) {
    return new URL(linkTo({ ...current().work, embed }), location.href).href;
  }

  function embedCode() {
    const title = current().work.title || "A game tree";
    const look = { width: "100%", height: 560, style: "border:0", allow: "fullscreen" };
    // Lazily, so that a reader who never scrolls to it does not fetch the engine.
    const frame = html("iframe", { title, loading: "lazy", ...look, src: fullLink(true) });
    return frame.outerHTML;
  }

  async function print() {
    const sheets = await ask("sheets");
    printing.close();
    printSheets(sheets, current().work.title);
    return "";
  }

  /** @param {State} state */
  function show(state) {
    const kinds = state.details?.kinds ?? ["svg", "png"];
    if (kinds.join() !== offered) {
      const saveAs = (/** @type {string} */ kind) => () => reporting(saved, () => save(kind));
      fill(formats, ...kinds.map((kind) => button(nameOf(kind), saveAs(kind))));
      offered = kinds.join();
    }
    saveCode.hidden = state.work.code === null;
    for (const field of titles) field.show(state.work.title);
    if (state.work !== reportedOn) {
      [saved, copied, printed, quiz.status].forEach((each) => refill(each));
    }
    reportedOn = state.work;
  }
  return { menus: [downloads, copies, printing, quiz].map((each) => each.element), show };
}
