// Taking the tree away: as a picture, a link, code to embed, or a command.

/** @import { State } from "./state.js" */
import { pageLayout } from "../../drawing/layouts/whole-tree.js";
import { onePlyLayout } from "../../drawing/layouts/one-ply.js";
import { pngFile } from "../../drawing/png.js";
import { svgFile } from "../../drawing/standalone.js";
import { TreeArt } from "../../drawing/tree-art.js";
import { html, refill, setAttributes } from "../../lib/dom.js";
import { painted } from "../../lib/slices.js";
import { button, controls, enable } from "../../ui/controls.js";
import { pliesText } from "../../ui/explorer-link.js";
import { copyControls, copyLinkControls, download } from "../../ui/sharing.js";
import { plainLink } from "./address.js";
import { drawCommand } from "./command.js";
import { sandboxNote } from "./sandbox.js";
import { isRatedIn, offersMore, summary } from "./state.js";

const FILE_ROOM = { width: 1600, height: 1200 }, EMBED_HEIGHT = 720;

/** @param {() => State} current */
export function takeAway(current) {
  const saveButtons = [
    button("Save as SVG", () => save("svg")),
    button("Save as PNG", () => save("png")),
  ];
  const commandControls = copyControls("Command", () => drawCommand(current()), false);
  const note = html("div", { "aria-live": "polite" });
  const element = html(
    "div",
    {},
    controls(
      ...saveButtons,
      ...copyLinkControls(() => plainLink(current())),
      ...copyControls("Embed code", () => embedCode(current()), true),
      ...commandControls,
    ),
    note,
  );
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
    const drawing = svgFile(
      [...element.children],
      layout,
      `${state.game.title}. ${summary(state)}`,
    );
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
    },
  };
}

/** @param {State} state */
function embedCode(state) {
  const frame = setAttributes(html("iframe"), {
    title: `${state.game.title} explorer`,
    width: "100%",
    height: EMBED_HEIGHT,
    allow: "clipboard-write; fullscreen",
  });
  return frame.outerHTML.replace(" ", ` src="${plainLink(state, { embed: true })}" `);
}

/** Different for any two views that look different. @param {State} state */
function fileName({ game, position, moves, plies, symmetry, ratings, flipped }) {
  const clicked = [...flipped].map((node) => node.moves.join()).sort().join(" ");
  const digest = [...clicked].reduce((sum, each) => sum * 31 + each.charCodeAt(0) >>> 0, 7);
  return [
    game.name,
    game.first === 2 && "o-began",
    position !== game.start() && position.replace(":", "-player-"),
    moves.length && `moves-${game.formatMoves(moves)}`,
    `plies-${pliesText(plies)}`,
    symmetry && "pruned",
    `ratings-${ratings}`,
    flipped.size && `changed-${digest.toString(36)}`,
  ].filter(Boolean).join("-").replace(/[.,:]/g, "_");
}
