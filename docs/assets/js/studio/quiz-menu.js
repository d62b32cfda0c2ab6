// The menu "Make a quiz".

/** @import { Child } from "../lib/dom.js" */
import { html } from "../lib/dom.js";
import { button, menu, textField } from "../ui/controls.js";
import { download } from "../ui/sharing.js";
import { base64Of, fileOf, pngInOurType } from "./files.js";
import { flyout } from "./flyout.js";

const SHARPNESS = 2; // as on the command line, as platforms limit the size of a file
const SOURCES = [
  ["", "The tree in view"],
  ["minimax", "Seeded: minimax"],
  ["alpha-beta", "Seeded: alpha-beta"],
  ["backward-induction", "Seeded: payoffs"],
  ["rate", "Seeded: rate a game"],
];
const FORMATS = [
  ["html", "Practice page", "It works from a disk, and holds its answers."],
  ["xml", "For Moodle", "Import it into the question bank, as Moodle XML."],
  ["zip", "For Canvas", "Import it as course content, as a QTI .zip file."],
];

/**
 * @param {(job: string, more: object) => Promise<any>} ask
 * @param {(status: HTMLElement, work: () => Promise<string>) => void} reporting
 * @param {Child} titleField
 */
export function quizMenu(ask, reporting, titleField) {
  // A seed that students could guess would let them make the key.
  const seeded = { kind: "", variants: "4", seed: `${Math.ceil(Math.random() * 1e6)}` };
  const numbers = html(
    "div",
    { hidden: "" },
    number("Variants", "variants"),
    number("Seed", "seed"),
  );
  const source = menu("From", (kind) => {
    seeded.kind = kind;
    numbers.hidden = !kind;
  });
  source.show("", SOURCES);
  const status = html("div", { class: "hint", role: "status" });
  const buttons = FORMATS.map(([kind, label, advice]) =>
    button(label, () => reporting(status, async () => `${await save(kind)} ${advice}`))
  );
  const { element } = flyout(
    "Make a quiz",
    source.element,
    numbers,
    titleField,
    ...buttons,
    status,
  );
  return { element, status };

  /** @param {string} label @param {"variants" | "seed"} name */
  function number(label, name) {
    const field = textField(label, (text) => seeded[name] = text, { inputmode: "numeric" });
    field.show(seeded[name]);
    return html("label", {}, label, field.element);
  }

  /** @param {string} kind */
  async function save(kind) {
    const wanted = { kind, seeded: seeded.kind && { ...seeded } }, pngs = [];
    status.textContent = "Making it…";
    const first = await ask("quiz", wanted);
    for (const svg of first.svgs ?? []) {
      pngs.push(await base64Of(await pngInOurType(svg, SHARPNESS)));
    }
    const { base64 } = first.svgs ? await ask("quiz", { ...wanted, pngs }) : first;
    download(`quiz.${kind}`, fileOf(base64));
    return `Saved as quiz.${kind}.`;
  }
}
