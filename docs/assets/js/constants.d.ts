// Values that the scripts share with Python. site/script_constants.py writes this module.

export const SYMMETRIES: { name: string; sources: number[] }[];
/** The board whose tree the story rates. */
export const ENDING: string;
/** What a search does with equal values, in words. */
export const CONVENTIONS: Record<"cut" | "keep", string>;
/** Of a tree in another notation; see reading/trees/notations.py. */
export type Sign = [pattern: string, message: string, needs: string, unless: string];
export const REFUSED_SIGNS: Sign[];
export const DOUBTFUL_SIGNS: Sign[];
/** The figures' light stylesheet. A later entry overrides an earlier one. */
export const PAINTS: [selector: string, attributes: Record<string, string>][];
/** The most nodes that `gametree draw` takes. */
export const MOST_DRAWN: number;
/** The most nodes that the explorer draws. */
export const MOST_NODES: number;
