// Values that the scripts share with Python. site/script_constants.py writes this module.

export const SYMMETRIES: { name: string; sources: number[] }[];
/** The board whose tree the story rates. */
export const ENDING: string;
/** What a search does with equal values, in words. */
export const CONVENTIONS: Record<"cut" | "keep", string>;
/** The figures' light stylesheet. A later entry overrides an earlier one. */
export const PAINTS: [selector: string, attributes: Record<string, string>][];
/** The most nodes that the explorer draws. */
export const MOST_NODES: number;
/** The most nodes that the studio draws. */
export const STUDIO_NODES: number;
/** Changes with any of the scripts, or of these constants. */
export const SCRIPTS_VERSION: string;

/** One of `draw`'s options; see studio/fields.py. */
export interface Field {
  name: string;
  label: string;
  form: "switch" | "whole" | "number" | "text" | "choice" | "choices" | "nodes" | "notes" | "other";
  choices: string[];
  usual: string;
  help: string;
}
/** Two of the engine's answers; see studio/answers.py. */
export interface Picture {
  svg: string;
  width: number;
  height: number;
  nodes: DrawnNode[];
  caption: string;
  step: number;
  steps: number;
  notes: string[];
  aside: string[];
  offers: Offer[];
  suited: string[];
  inView: string[];
}
/** See studio/nodes.py. */
export interface DrawnNode {
  way: string;
  parent: string;
  words: string;
  hasBox: boolean;
}
/** A button beside a message; see studio/problems.py. */
export interface Offer {
  label: string;
  field: string;
  text: string;
}
export interface Details {
  results: [heading: string, words: string][];
  notes: string[];
  kinds: string[];
  command: string;
  block: string;
}
export const STUDIO_FIELDS: Field[];
/** By title, each as the pairs of its link. */
export const STUDIO_EXAMPLES: Record<string, Record<string, string>>;
export const STUDIO_OWN_GAME: Record<string, string>;
/** The first example, as the build drew it. */
export const STUDIO_FIRST: { picture: Picture; details: Details };
