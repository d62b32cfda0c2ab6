// The two-ply model: open nodes, guess their branches, and fold the copies away.

/** @import { Node, TwoPlyTree } from "../analysis/two-ply-tree.js" */
/** @import { View } from "../drawing/layouts/two-ply.js" */
/** @import { BoardGame } from "../games/game.js" */
import { childrenOf, twoPlyTree } from "../analysis/two-ply-tree.js";
import { captionedBoard } from "../drawing/boards.js";
import { twoPlyLayouts } from "../drawing/layouts/two-ply.js";
import { Scene } from "../drawing/scene.js";
import { moverOf } from "../games/game.js";
import { upTo, withEntry, withItems } from "../lib/collections.js";
import { fill, html, refill } from "../lib/dom.js";
import { uncoverAbove, uncoverFocus } from "../lib/in-view.js";
import { counted, listed } from "../lib/words.js";
import { button, checkbox, controls, statusLine } from "../ui/controls.js";
import { ignoreSecondTaps } from "../ui/double-tap.js";
import { KeptStore } from "../ui/kept-store.js";

/** @typedef {View & {guesses: ReadonlyMap<string, number>}} State guesses are by `guessKey` */

const LABEL_HEIGHT = 14;

/** @param {HTMLElement} host @param {BoardGame} game */
export function twoPly(host, game) {
  const tree = twoPlyTree(game), layoutOf = twoPlyLayouts(tree, pick);
  /** @type {State} */
  const untouched = { pruned: true, open: new Set(), guesses: new Map(), picked: tree.root };
  const scene = new Scene("The two-ply tree", () => store.render());
  scene.stage.classList.add("folding");
  // A node that has the focus may slide out of view.
  scene.stage.ontransitionend = ({ target }) => target === document.activeElement && uncoverFocus();
  const pruningBox = checkbox("Prune by symmetry", switchPruning);
  const status = statusLine(), detail = html("div"), tally = html("span", { class: "hint" });
  const settings = controls(
    pruningBox.element,
    button("Open all", () => store.update({ open: new Set([tree.root, ...tree.root.children]) })),
    button("Start again", () => store.update(untouched)),
    tally,
  );
  const panel = html("div", { class: "panel" }, status, detail);
  fill(host, settings, scene.element, panel);
  ignoreSecondTaps(scene.element, panel);
  const store = new KeptStore("two-ply", untouched, render, { fixed: () => tree.nodes });

  /** @param {boolean} pruned */
  function switchPruning(pruned) {
    if (!pruned) return store.update({ pruned });
    const { open, picked } = store.state, standIns = [...open].map((node) => node.standIn);
    store.update({ pruned, open: withItems(open, standIns, true), picked: picked.standIn });
  }

  /** @param {Node} node */
  function pick(node) {
    if (node === store.state.picked && store.state.open.has(node)) setOpen(false);
    else {
      store.update({ picked: node });
      keepInView();
    }
    if (!store.state.open.has(node)) detail.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Opens or closes the picked node. While pruned, its copies follow it.
   * @param {boolean} opened @param {State["guesses"]} guesses */
  function setOpen(opened, guesses = store.state.guesses) {
    const { pruned, open, picked } = store.state, nodes = pruned ? picked.copies : [picked];
    // First, as moving the focus or removing the button that has it would lay out a changed page.
    scene.elementOf(picked.moves.join()).focus({ preventScroll: true });
    store.update({ open: withItems(open, nodes, opened), guesses });
    keepInView();
  }

  /** @param {number} branches */
  function guess(branches) {
    setOpen(true, withEntry(store.state.guesses, guessKey(store.state), branches));
  }

  /** The panel sticks to the bottom of the screen, and must not cover what it talks about. */
  function keepInView() {
    panel.scrollTop = 0;
    const { open, picked } = store.state;
    const below = picked === tree.root && open.has(picked) ? childrenOf(picked, true) : [];
    // By the layout, as the nodes themselves may still be on their way there.
    const [first, last] = [picked, below.at(-1) ?? picked].map((node) =>
      scene.layout.nodes[tree.nodes.indexOf(node)]
    );
    const { top } = scene.stage.getBoundingClientRect();
    const bottom = top + last.y + last.height * (last.scale ?? 1) + LABEL_HEIGHT;
    uncoverAbove({ top: top + first.y, bottom }, panel);
  }

  /** @param {State} state */
  function render(state) {
    const { pruned, open, picked } = state, layout = layoutOf(state, scene.room);
    scene.glide(layout);
    pruningBox.show(pruned);
    const shown = layout.nodes.filter((node) => !node.folded).length;
    refill(tally, `${counted(shown, "node")} in view`);
    const question = html("strong", {}, branchWords(state));
    refill(status, html("p", {}, `${standsFor(tree, state)} `, question));
    const actions = picked.children.length > 0 && controls(...buttons(open.has(picked)));
    // On a short screen the panel scrolls, so the buttons come straight after their question.
    refill(detail, actions, ...copiesShown(tree, picked));
  }

  /** @param {boolean} isOpen */
  function buttons(isOpen) {
    if (isOpen) return [button("Close this node", () => setOpen(false))];
    const numbers = upTo(tree.root.children.length).map((number) =>
      button(String(number), () => guess(number), { "aria-label": `Guess ${number}` })
    );
    return [...numbers, button("Just open it", () => setOpen(true))];
  }
}

/** @param {State} state */
function guessKey({ pruned, picked }) {
  return `${pruned} ${picked.moves}`;
}

/** @param {State} state */
function branchWords(state) {
  const { pruned, open, picked } = state;
  if (!picked.children.length) return "";
  if (!open.has(picked)) return "How many branches will it have?";
  const branches = childrenOf(picked, pruned).length;
  const guess = state.guesses.get(guessKey(state));
  const yours = guess === branches ? ", as you guessed" : guess ? `; you guessed ${guess}` : "";
  return `It has ${branches} branches${yours}.`;
}

/** @param {TwoPlyTree} tree @param {State} state */
function standsFor(tree, { pruned, picked }) {
  const parent = picked.parent;
  if (!parent) return "This is the root: the empty board.";
  const move = `${moverOf(tree.game, parent.position)} on square ${picked.moves.at(-1)}`;
  const same = picked.copies.flatMap((copy) => copy.moves.slice(-1));
  const far = farCopyWords(tree, picked);
  if (same.length === 1) return `${move} is the only move of its kind from this position.${far}`;
  if (pruned) return `${move} stands for squares ${listed(same)}.${far}`;
  return `${move} has copies: squares ${listed(same)} are the same move.${far}`;
}

/** A reply has copies under the copies of its parent too.
 * @param {TwoPlyTree} tree @param {Node} node */
function farCopyWords(tree, node) {
  const parent = node.parent ?? node;
  const others = parent.copies.filter((copy) => copy !== parent);
  if (!others.length) return "";
  const squares = listed(others.map((copy) => copy.moves[0]), "or");
  return ` Its board has copies where ${tree.game.players[0]} starts on square ${squares}.`;
}

/** Each move that is the same, with the turn or mirror that shows it.
 * @param {TwoPlyTree} tree @param {Node} node */
function copiesShown({ game }, { position: own, copies }) {
  if (copies.length === 1) return [];
  const cards = copies.map(({ position }) => {
    const symmetry = game.symmetries.find(({ image }) => image(own) === position);
    return captionedBoard(game, position, 40, symmetry?.name);
  });
  const hint = html("div", { class: "hint" }, "The same move, turned or mirrored:");
  return [hint, html("div", { class: "boards" }, ...cards)];
}
