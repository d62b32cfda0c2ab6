// The practice's marks as plain data, and back.

/** @import { Marks } from "../analysis/marking.js" */
/** @import { Claim } from "../analysis/trace.js" */
/** @import { TypedNode } from "../games/numbers/game.js" */
import { readValue } from "../lib/values.js";
import { among, checked, itemAt } from "./kept-store.js";

/** @type {Claim["relation"][]} */
export const SIGNS = ["=", "≤", "≥"];

/** Values go as text, since JSON has no ∞. @param {TypedNode[]} nodes @param {Marks} marks */
export function writeMarks(nodes, { claims, cuts }) {
  return {
    claims: [...claims].map(([node, { relation, value }]) => (
      { place: nodes.indexOf(node), relation, typed: String(value) }
    )),
    cuts: [...cuts].map((node) => nodes.indexOf(node)),
  };
}

/** @param {TypedNode[]} nodes @param {ReturnType<typeof writeMarks>} kept @returns {Marks} */
export function readMarks(nodes, { claims, cuts }) {
  return {
    claims: new Map(claims.map(({ place, relation, typed }) => {
      const value = readValue(typed),
        claim = { relation: among(relation, SIGNS), value: value ?? 0 };
      return [itemAt(nodes, place), checked(claim, value !== null)];
    })),
    cuts: new Set(cuts.map((place) => itemAt(nodes, place))),
  };
}
