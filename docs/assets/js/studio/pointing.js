// Pointing at a node of the picture, by mouse, finger or keyboard. One button follows the node
// that is pointed at, so the whole tree is a single Tab stop, and that button opens its menu.

/** @import { Actions } from "./studio.js" */
/** @import { Engine } from "./engine.js" */
/** @import { State } from "./state.js" */
import { setAttributes } from "../lib/dom.js";
import { flyout } from "./flyout.js";
import { nodeMenu } from "./node-menu.js";
import { isUpToDate } from "./state.js";

const REACH = 20; // pixels: a finger may miss a small dot by so much
const TURNED = { ArrowUp: "ArrowLeft", ArrowDown: "ArrowRight" };

/** @param {HTMLElement} frame @param {() => State} current
 * @param {Actions} actions @param {Engine} engine */
export function pointing(frame, current, actions, engine) {
  const menu = nodeMenu(current, actions, engine, () => {
    close();
    if (wasClicked) frame.focus({ preventScroll: true }); // so that the keys go on stepping
  });
  const { element, opener, panel, open, close } = flyout("", menu.element);
  element.className += " cursor";
  panel.ariaLabel = "This node";
  const nodes = () => current().picture?.nodes ?? [];
  const boxes = () => [...frame.querySelectorAll(".node")].map((g) => g.getBoundingClientRect());
  const indexOf = (/** @type {string} */ way) => nodes().findIndex((node) => node.way === way);
  let way = "", wasClicked = false;

  opener.addEventListener("click", () => panel.hidden || fillMenu(false));
  opener.addEventListener("focus", () => pointAt(way));
  frame.addEventListener("scroll", () => pointAt(way));
  frame.addEventListener("dblclick", (event) => nodeNear(event) && menu.edit());
  frame.addEventListener("click", (event) => {
    const node = nodeNear(event), target = /** @type {Element} */ (event.target);
    if (!node || event.detail > 1) return;
    pointAt(node.way);
    if (node.hasBox && target.matches(".badge-blank")) return actions.reveal(node.way);
    opener.focus({ preventScroll: true });
    open(true);
    fillMenu(true);
  });
  element.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    event.stopPropagation();
    if (!panel.hidden) return moveInMenu(event.key);
    const next = neighbour(event.key) ?? way;
    frame.querySelectorAll(".node")[indexOf(next)]?.scrollIntoView({ block: "nearest" });
    pointAt(next);
  });

  /** @param {MouseEvent} event */
  function nodeNear({ clientX: x, clientY: y }) {
    if (!isUpToDate(current())) return undefined;
    const distances = boxes().map(({ left, top, right, bottom }) =>
      Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))
    );
    return nodes()[distances.indexOf(Math.min(...distances, REACH))];
  }

  /** Up and down a branch, or along the ply and on to the next. @param {string} key */
  function neighbour(key) {
    const depth = (/** @type {string} */ each) => each ? each.split(".").length : 0;
    const plyByPly = nodes().map((node) => node.way).sort((a, b) => depth(a) - depth(b));
    const place = plyByPly.indexOf(way), all = boxes(), root = all[indexOf("")];
    const isSideways = all.reduce((sum, box) => sum + box.x - root.x - (box.y - root.y), 0) > 0;
    const turned = Object.entries(TURNED).find((pair) => pair.includes(key));
    return {
      ArrowUp: nodes()[indexOf(way)].parent,
      ArrowDown: nodes().find((node) => node.way && node.parent === way)?.way,
      ArrowLeft: plyByPly[place - 1],
      ArrowRight: plyByPly[place + 1],
    }[isSideways && turned?.find((each) => each !== key) || key];
  }

  /** Puts the button over a node, or over the root if that node has gone. @param {string} wanted */
  function pointAt(wanted) {
    way = indexOf(wanted) < 0 ? "" : wanted;
    const box = boxes()[indexOf(way)], stage = element.offsetParent?.getBoundingClientRect();
    if (!box || !stage) return;
    const { width, height } = box, left = box.left - stage.left, top = box.top - stage.top;
    setAttributes(element, {
      style: `--left: ${left}px; --width: ${width}px; top: ${top}px; height: ${height}px`,
      "data-side": box.left + width / 2 > innerWidth / 2 ? "left" : "right",
      "data-above": box.top + height / 2 > innerHeight / 2,
    });
    opener.ariaLabel = nodes()[indexOf(way)].words;
  }

  /** @param {string} key */
  function moveInMenu(key) {
    const items = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("button, textarea")]);
    const place = items.findIndex((item) => item === document.activeElement);
    items[place + (key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1)]?.focus();
  }

  /** @param {boolean} byPointer */
  async function fillMenu(byPointer) {
    wasClicked = byPointer;
    await menu.fillFor(nodes()[indexOf(way)]);
    panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {State} state */
  function show({ picture }) {
    element.hidden = !picture?.nodes.length;
    if (element.contains(document.activeElement)) return pointAt(way);
    // The same way may lead elsewhere in another tree, so the keyboard starts at the root again.
    way = "";
    opener.ariaLabel = "The root";
  }
  return { element, show };
}
