// What the reader can do to the explorer's address, which the browser's history follows.

/** @import { ViewNode } from "../../analysis/view-tree.js" */
/** @import { Move } from "../../games/game.js" */
/** @import { Address } from "./address.js" */
/** @import { Draft, State } from "./state.js" */
import { explorerQuery } from "../../ui/explorer-link.js";
import { plainLink } from "./address.js";
import { readDraft } from "./position-form.js";
import { isGuest } from "./sandbox.js";
import { NOTHING_CLICKED, problemOf, showing, stateAt } from "./state.js";

/** @typedef {Partial<Address & {notes: string[]}>} Edit */
/** @typedef {(edit: Edit) => void} Go */
/** @typedef {ReturnType<typeof addressActions>} Actions */

/** A change to these alone keeps the tree. */
const WAYS_OF_SHOWING = ["ratings", "present", "print"];

/**
 * @param {() => State} current
 * @param {(change: Partial<State>) => void} update
 * @param {(change: Partial<State>, walked: boolean) => void} arrive updates for a new address
 */
export function addressActions(current, update, arrive) {
  let query = location.search;
  addEventListener("popstate", () => {
    if (location.search === query) return; // only the anchor has changed
    const next = stateAt(query = location.search), { present, print } = next;
    const sameTree = !next.problem && !current().problem &&
      plainLink(next) === plainLink(current());
    update(sameTree ? { present, print } : next);
  });

  /** Changes the address, and with it the view. @type {Go} */
  function go(edit) {
    const after = { ...current(), ...edit }, names = Object.keys(edit);
    // The query alone: some hosts serve this page without its .html.
    query = explorerQuery(after.game, after);
    history[isGuest() || after.embed ? "replaceState" : "pushState"](null, "", query);
    const sameTree = names.length && names.every((name) => WAYS_OF_SHOWING.includes(name));
    const change = sameTree ? { ...edit, ...edit.ratings && NOTHING_CLICKED } : showing(after);
    arrive(change, Boolean(edit.moves && !edit.game));
  }

  /** Whether it could be read. @param {Draft} draft @param {Edit} edit */
  function submit(draft, edit = {}) {
    try {
      go({ ...readDraft(draft), ...edit });
      return true;
    } catch (error) {
      update({ draft, problem: problemOf(error) });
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
    goTo,
    goUp: () => go({ moves: current().moves.slice(0, -1) }),
    /** @param {Move} move */
    play: (move) => go({ moves: [...current().moves, move] }),
    /** A sandbox may forbid printing, so a guest opens the full page.
     * @param {"sheet" | "key"} print */
    goToPaper(print) {
      if (!isGuest() || !open(plainLink(current(), { print }))) set({ print });
    },
  };
}
