// The tree on screen. It is drawn again only when it, or its room, has changed.

/** @import { Move } from "../../games/game.js" */
/** @import { ViewTree } from "../../analysis/view-tree.js" */
/** @import { TreeLayout } from "../../drawing/tree-art.js" */
/** @import { TreeView } from "../../ui/tree-view.js" */
/** @import { State } from "./state.js" */
import { BOARD_MARGIN } from "../../drawing/boards.js";
import { onePlyLayout } from "../../drawing/layouts/one-ply.js";
import { filledLayout, pageLayout } from "../../drawing/layouts/whole-tree.js";
import { TreeArt } from "../../drawing/tree-art.js";
import { PlayBoard } from "../../ui/play-board.js";
import { readGame } from "../../games/small-games.js";
import { isRatedIn } from "./state.js";

const PAPER_ROOM = { width: 700, height: 860 };
const AROUND_FRAME = 150, LEAST_HEIGHT = 360;

/** Whether a click on a node goes there, as opposed to changing its rating. @param {State} state */
export function isWalking({ plies, present }) {
  return plies === 1 && !present;
}

/** @param {TreeView} view @param {(move: Move) => void} play */
export function treeScreen(view, play) {
  const tictactoe = readGame("tictactoe");
  const board = new PlayBoard(tictactoe.picture(tictactoe.start()), play);
  for (const square of board.buttons) square.tabIndex = -1; // the keyboard has the tree
  view.stage.append(board.squares);
  let drawnFor = "", drawnGame = tictactoe, tallest = 0;

  /** @param {State} state */
  function roomFor({ printing, present, embed }) {
    if (printing) return PAPER_ROOM;
    const { width, height } = view.room;
    return {
      width,
      height: present || embed ? height : Math.max(LEAST_HEIGHT, innerHeight - AROUND_FRAME),
    };
  }

  /** @param {State} state @param {ViewTree} tree @param {TreeLayout} layout */
  function laySquares(state, { game, root }, layout) {
    const picture = game.picture(root.position),
      placed = layout.nodes.find(({ node }) => node === root);
    board.squares.hidden = !isWalking(state) || picture.kind !== "grid";
    if (board.squares.hidden || !placed) return;
    const edge = placed.width * BOARD_MARGIN, side = `${placed.width - 2 * edge}px`;
    const place = {
      inset: `${placed.y + edge}px auto auto ${placed.x + edge}px`,
      width: side,
      height: side,
    };
    Object.assign(board.squares.style, place);
    board.label(picture, game.moves(root.position).map(Number));
  }

  /** @param {State} state @param {ViewTree} tree */
  return function show(state, tree) {
    const { present, embed, printing } = state, room = roomFor(state);
    // On a page the height is left out, as a phone's changes while it scrolls.
    const reasons = [
      isWalking(state),
      present,
      printing,
      room.width,
      (present || embed) && room.height,
    ].join();
    const isNew = tree !== view.art?.tree || reasons !== drawnFor, isFirst = !drawnFor;
    if (isNew) {
      const layout = isWalking(state)
        ? onePlyLayout(tree, room.width)
        : (present ? filledLayout : pageLayout)(tree, room);
      const art = new TreeArt(tree, layout, view.canvas).rate(isRatedIn(state)),
        { width, height, scale = 1 } = layout;
      const tooTall = (embed || !isWalking(state)) && height * scale > room.height + 1;
      const scrolls = tooTall || width * scale > room.width + 1;
      view.draw(art, `The tree below ${tree.game.describe(tree.root.position)}`, scrolls);
      view.element.style.maxHeight = tooTall && !present && !embed ? `${room.height}px` : "";
      // While the reader walks, the frame never shrinks: what is below it would jump.
      if (reasons !== drawnFor || tree.game !== drawnGame) tallest = 0;
      if (isWalking(state) && !embed) tallest = Math.max(tallest, height);
      view.element.style.minHeight = tallest ? `${tallest}px` : "";
      drawnGame = tree.game;
      laySquares(state, tree, layout);
      drawnFor = reasons;
    }
    view.art?.rate(isRatedIn(state));
    view.pick(state.picked ?? tree.root, Boolean(state.picked) && !isWalking(state));
    if (isNew && (printing || isFirst)) view.art?.paint();
    else if (isNew) {
      view.paintInViewFirst(isWalking(state) ? { ...room, height: innerHeight } : room);
    }
    if (isNew && view.scrolls && !printing) view.scrollToPicked(!isWalking(state));
  };
}
