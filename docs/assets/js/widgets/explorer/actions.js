// What the reader can do to the explorer's address, which the browser's history follows.

/** @import { ViewNode } from "../../analysis/view-tree.js" */
/** @import { Move } from "../../games/game.js" */
/** @import { Address } from "./address.js" */
/** @import { Draft, State } from "./state.js" */
import { readGame } from "../../games/small-games.js";
import { problemWords } from "../../lib/input-problem.js";
import { explorerQuery } from "../../ui/explorer-link.js";
import { plainLink, readPlace } from "./address.js";
import { flipFor } from "./clicks.js";
import { linkToStudio } from "./hand-over.js";
import { isGuest } from "./sandbox.js";
import { flipping, NOTHING_PICKED, showing, stateAt } from "./state.js";

/** @typedef {Partial<Address & Pick<State, "notes" | "clicks">>} Edit */
/** @typedef {(edit: Edit) => void} Go */
/** @typedef {ReturnType<typeof addressActions>} Actions */

/** A change to these alone keeps the tree. */
const WAYS_OF_SHOWING = ["ratings", "clicks", "present", "print"];

/**
 * @param {() => State} current
 * @param {(change: Partial<State>) => void} update
 * @param {(change: Partial<State>, walked: boolean) => void} arrive updates for a new address
 */
export function addressActions(current, update, arrive) {
  let query = location.search, retry = 0;
  addEventListener("popstate", () => {
    if (location.search === query) return; // only the anchor has changed
    clearTimeout(retry);
    const next = stateAt(query = location.search), { present, print } = next;
    const sameTree = !next.problem && !current().problem &&
      plainLink(next) === plainLink(current());
    update(sameTree ? { present, print } : next);
  });

  /** Changes the address, and with it the view. @type {Go} */
  function go(edit) {
    const names = Object.keys(edit);
    const sameTree = names.length && names.every((name) => WAYS_OF_SHOWING.includes(name));
    const before = current(), asked = { ...before, ...edit };
    const startsAfresh = edit.ratings || asked.game !== before.game ||
      asked.position !== before.position;
    const clicks = startsAfresh ? [] : asked.clicks;
    const after = { ...asked, ...sameTree ? {} : showing(asked), clicks };
    if (!sameTree || clicks !== before.clicks) {
      Object.assign(after, NOTHING_PICKED, { flip: flipFor(after, clicks) });
    }
    // The query alone: some hosts serve this page without its .html.
    query = explorerQuery(after.game, after);
    history[isGuest() || after.embed ? "replaceState" : "pushState"](null, "", query);
    arrive(after, Boolean(edit.moves && !edit.game));
  }

  /** Shows or hides one rating, which is no new step in the history. @param {ViewNode} node */
  function flip(node) {
    update(flipping(current(), node));
    keepAddress();
  }

  /** While a key is held down, browsers refuse or ignore new addresses. */
  function keepAddress() {
    const wanted = explorerQuery(current().game, current());
    try {
      history.replaceState(null, "", wanted);
    } catch { /* it is tried again */ }
    query = location.search;
    clearTimeout(retry);
    if (query !== wanted) retry = setTimeout(keepAddress, 1000);
  }

  /** Whether the fields and the tree now agree. */
  function showTyped() {
    const { draft } = current();
    return !draft.typed.length || submit(draft);
  }

  /** Whether it could be read. @param {Draft} draft @param {Edit} edit */
  function submit(draft, edit = {}) {
    try {
      const game = readGame(draft.name, draft.oBegan ? "o" : "x");
      go({ ...readPlace(game, draft.position, draft.moves), ...edit });
      return true;
    } catch (error) {
      const studio = linkToStudio({ ...current(), ...edit }, draft);
      update({ draft, problem: { words: problemWords(error), studio, inAddress: false } });
      return false;
    }
  }

  /** A setting is meant for the position that has been typed. @type {Go} */
  function set(edit) {
    const { draft } = current();
    draft.typed.length ? submit(draft, edit) : go(edit);
  }

  /** @param {ViewNode | null} node */
  function goTo(node = current().picked) {
    if (node && node !== current().tree?.root) go({ moves: node.moves });
  }

  return {
    go,
    submit,
    set,
    flip,
    showTyped,
    goTo,
    goUp: () => go({ moves: current().moves.slice(0, -1) }),
    /** @param {Move} move */
    play: (move) => go({ moves: [...current().moves, move] }),
    /** A sandbox may forbid printing, so a guest opens the full page.
     * @param {"sheet" | "key"} print */
    goToPaper(print) {
      if (isGuest() && !showTyped()) return;
      if (!isGuest() || !open(plainLink(current(), { print }))) set({ print });
    },
  };
}
