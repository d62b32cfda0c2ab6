// The tree on screen. It is drawn again only when it, or its room, has changed.

/** @import { Move } from "../../games/game.js" */
/** @import { ViewNode, ViewTree } from "../../analysis/view-tree.js" */
/** @import { Size } from "../../drawing/layouts/arrangement.js" */
/** @import { TreeLayout } from "../../drawing/tree-art.js" */
/** @import { TreeView } from "../../ui/tree-view.js" */
/** @import { State } from "./state.js" */
import { plyOf, topOf } from "../../analysis/view-tree.js";
import { BOARD_MARGIN } from "../../drawing/boards.js";
import { familiesFit } from "../../drawing/layouts/families.js";
import { onePlyLayout } from "../../drawing/layouts/one-ply.js";
import { filledLayout, pageLayout } from "../../drawing/layouts/whole-tree.js";
import { TreeArt } from "../../drawing/tree-art.js";
import { readGame } from "../../games/small-games.js";
import { painted } from "../../lib/slices.js";
import { PlayBoard } from "../../ui/play-board.js";
import { isRatedIn } from "./ratings.js";
import { isWalking, modeOf } from "./state.js";

const PAPER_ROOM = { width: 700, height: 860 };
const AROUND_FRAME = 150, LEAST_HEIGHT = 360;

/** @param {TreeView} view @param {(move: Move) => void} play @param {() => void} showAgain */
export function treeScreen(view, play, showAgain) {
  const tictactoe = readGame("tictactoe");
  const board = new PlayBoard(tictactoe.picture(tictactoe.start()), play);
  for (const square of board.buttons) square.tabIndex = -1; // the keyboard has the tree
  view.stage.append(board.squares);
  let mode = "", drawnFor = "", drawnGame = tictactoe, tallest = 0, wasPresenting = false;

  /** @param {State} state */
  function roomFor(state) {
    if (state.printing) return PAPER_ROOM;
    if (modeOf(state) !== "page") return view.room;
    return { ...view.room, height: Math.max(LEAST_HEIGHT, innerHeight - AROUND_FRAME) };
  }

  /** @param {State} state @param {ViewTree} tree @param {Size} room */
  function draw(state, tree, room) {
    const walking = isWalking(state), onPage = modeOf(state) === "page";
    const layout = walking
      ? onePlyLayout(tree, room.width)
      : (state.present ? filledLayout : pageLayout)(tree, room);
    const { width, height, scale = 1 } = layout, growsFreely = walking && onPage;
    const tooTall = !growsFreely && height * scale > room.height + 1;
    view.draw(
      new TreeArt(tree, layout, view.canvas),
      `The tree below ${tree.game.describe(tree.root.position)}`,
      tooTall || width * scale > room.width + 1,
    );
    view.element.style.maxHeight = tooTall && onPage ? `${room.height}px` : "";
    // While the reader walks, the frame never shrinks: what is below it would jump.
    if (growsFreely) tallest = Math.max(tallest, height);
    view.element.style.minHeight = tallest ? `${tallest}px` : "";
    laySquares(board, tree, walking ? layout : null);
  }

  /** @param {State} state @param {ViewTree | null} whole none while something else has its place */
  return function show(state, whole) {
    if (!whole || modeOf(state) !== mode) view.clear();
    const changesScreen = mode && state.present !== wasPresenting;
    [mode, wasPresenting] = [modeOf(state), state.present];
    if (!whole) return;
    // Present and Leave answer at once, and the tree follows in the next frame.
    if (changesScreen) return void painted().then(showAgain);
    const walking = isWalking(state), { printing } = state, room = roomFor(state);
    const tree = state.present && !printing ? presented(whole, state.picked, room) : whole;
    // On a page the height is left out, as a phone's changes while it scrolls.
    const reasons = [walking, mode, printing, room.width, mode !== "page" && room.height].join();
    const isNew = tree !== view.art?.tree || reasons !== drawnFor, isFirst = !drawnFor;
    if (reasons !== drawnFor || tree.game !== drawnGame) tallest = 0;
    [drawnFor, drawnGame] = [reasons, tree.game];
    if (isNew) draw(state, tree, room);
    view.art?.rate(isRatedIn(state));
    view.pick(state.picked ?? tree.root, Boolean(state.picked) && !walking);
    if (!isNew) return;
    if (view.scrolls && !printing) view.scrollToPicked(!walking);
    printing || isFirst ? view.art?.paint() : view.paintInViewFirst();
  };
}

/** @type {{tree: ViewTree, key: string, part: ViewTree} | undefined} */
let lastPresented;

/**
 * High in a wide tree, a node's children lie screens apart. Without the plies below them, which
 * have been rated by then, they close up.
 * @param {ViewTree} tree @param {ViewNode | null} picked @param {Size} room
 */
function presented(tree, picked, room) {
  if (!picked?.children.length) return tree;
  const ply = plyOf(tree, picked), key = [ply, room.width, room.height].join();
  if (lastPresented?.tree !== tree || lastPresented.key !== key) {
    const fits = familiesFit(filledLayout(tree, room), tree.plies[ply], room);
    lastPresented = { tree, key, part: fits ? tree : topOf(tree, ply + 1) };
  }
  return lastPresented.part;
}

/** Over the root, if it is a board to play on.
 * @param {PlayBoard} board @param {ViewTree} tree @param {TreeLayout | null} layout of a walk */
function laySquares(board, { game, root }, layout) {
  const picture = game.picture(root.position);
  const placed = picture.kind === "grid" && layout?.nodes.find(({ node }) => node === root);
  board.squares.hidden = !placed;
  if (!placed) return;
  const edge = placed.width * BOARD_MARGIN, side = `${placed.width - 2 * edge}px`;
  Object.assign(board.squares.style, {
    inset: `${placed.y + edge}px auto auto ${placed.x + edge}px`,
    width: side,
    height: side,
  });
  board.label(picture, game.moves(root.position).map(Number));
}
