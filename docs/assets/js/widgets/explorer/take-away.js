// Taking the tree away: as a picture, a link, code to embed, or a command.

/** @import { State } from "./state.js" */
import { pageLayout } from "../../drawing/layouts/whole-tree.js";
import { onePlyLayout } from "../../drawing/layouts/one-ply.js";
import { pngFile } from "../../drawing/png.js";
import { svgFile } from "../../drawing/standalone.js";
import { TreeArt } from "../../drawing/tree-art.js";
import { positionAfter } from "../../games/game.js";
import { html, refill } from "../../lib/dom.js";
import { painted } from "../../lib/slices.js";
import { digest } from "../../lib/words.js";
import { button, controls, enable } from "../../ui/controls.js";
import { pliesText } from "../../ui/explorer-link.js";
import { copyControls, download } from "../../ui/sharing.js";
import { plainLink } from "./address.js";
import { isRatedIn, safeRatings } from "./ratings.js";
import { sandboxNote } from "./sandbox.js";
import { legendOf, offersMore, summary } from "./state.js";

const FILE_ROOM = { width: 1600, height: 1200 }, EMBED_HEIGHT = 720;
const ONLY_WHOLE_CHOICES = "A command cannot choose single ratings, so it may draw fewer.";

/** @param {() => State} current @param {() => boolean} showTyped says whether it could */
export function takeAway(current, showTyped) {
  const saveButtons = [
    button("Save as SVG", () => save("svg")),
    button("Save as PNG", () => save("png")),
  ];
  const commandControls = copyControls("Command", command, false);
  const commandNote = html("span", { class: "hint", "aria-live": "polite" });
  const note = html("div", { "aria-live": "polite" });
  const element = html(
    "div",
    {},
    controls(
      ...saveButtons,
      ...copyControls("Link", () => plainLink(current())),
      ...copyControls("Embed code", () => embedCode(current())),
      ...commandControls,
      commandNote,
    ),
    note,
  );
  // Capturing, so that it comes before each button's own work.
  element.addEventListener("click", (event) => {
    if (event.target instanceof HTMLButtonElement && !showTyped()) event.stopPropagation();
  }, { capture: true });

  function command() {
    if (current().flip.length) refill(commandNote, ONLY_WHOLE_CHOICES);
    return drawCommand(current());
  }

  /** @param {"svg" | "png"} kind */
  async function save(kind) {
    const state = current(), { tree } = state;
    if (!tree) return;
    warn(state);
    await painted();
    const layout = state.plies === 1
      ? onePlyLayout(tree, FILE_ROOM.width)
      : pageLayout(tree, FILE_ROOM);
    const { element } = new TreeArt(tree, layout).rate(isRatedIn(state)).paint();
    const legend = legendOf(state.game);
    const description = `${state.game.title}. ${summary(state)} ${legend}`.trim();
    const drawing = svgFile([...element.children], layout, description, legend ? [legend] : []);
    download(`${fileName(state)}.${kind}`, kind === "svg" ? drawing : await pngFile(drawing));
  }

  /** @param {State} state */
  function warn(state) {
    refill(note, sandboxNote("allow-downloads", "downloads", plainLink(state)));
  }

  return {
    element,
    /** @param {State} state */
    show(state) {
      element.hidden = !offersMore(state);
      for (const each of [...saveButtons, commandControls[0]]) enable(each, Boolean(state.tree));
      if (note.firstChild) warn(state);
      if (!state.flip.length) refill(commandNote);
    },
  };
}

/** @param {State} state */
function embedCode(state) {
  const frame = html("iframe", {
    title: `${state.game.title} explorer`,
    width: "100%",
    height: EMBED_HEIGHT,
    allow: "clipboard-write; fullscreen",
  });
  return frame.outerHTML.replace(" ", ` src="${plainLink(state, { embed: true })}" `);
}

/** Different for any two views that look different. @param {State} state */
function fileName({ game, position, moves, plies, symmetry, ratings, flip }) {
  return [
    game.name,
    game.first === 2 && "o-began",
    position !== game.start() && position.replace(":", "-player-"),
    moves.length && `moves-${game.formatMoves(moves)}`,
    `plies-${pliesText(plies)}`,
    symmetry && "pruned",
    `ratings-${ratings}`,
    flip.length && `changed-${digest([...flip].sort().join())}`,
  ].filter(Boolean).join("-").replace(/[.,:]/g, "_");
}

/** The `gametree draw` command for what is shown, or nothing if there is no tree. @param {State} state */
function drawCommand(state) {
  const { game, position, moves, symmetry, tree } = state, ratings = safeRatings(state);
  if (!tree) return "";
  const words = ["gametree draw", `"${positionAfter(game, moves, position)}"`];
  if (game.name !== "tictactoe") words.push(`--game ${game.name}`);
  if (game.first === 2) words.push("--first o");
  words.push(`--plies ${tree.plies.length - 1}`);
  if (symmetry) words.push("--symmetry");
  if (ratings !== "none") words.push(`--ratings ${ratings}`);
  return `${words.join(" ")} -o tree.svg`;
}
