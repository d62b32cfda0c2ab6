// What the engine exports to the scripts. The build writes this module: see site/widget_data.py.

export type RatingRule = "all agree" | "takes the win" | "settles for a tie";
export type RulePlayerReason = "win" | "block" | "free";

/** A position of tic-tac-toe. Squares are written as strings of digits. */
export type Entry = [
  rating: number,
  plies: number | null,
  games: number,
  prunedGames: number,
  best: string,
  ratingRule: RatingRule | null,
  rulePlayerReason: RulePlayerReason | "",
  rulePlayerChoices: string,
  lines: string[],
];

/** One board of each symmetry class. */
export const CLASSES: Record<string, Entry>;
export const SYMMETRIES: { name: string; sources: number[] }[];
/** The board whose tree the story rates. */
export const ENDING: string;
/** What a search does with equal values, in words. */
export const CONVENTIONS: Record<"cut" | "keep", string>;
/** The figures' light stylesheet. A later entry overrides an earlier one. */
export const PAINTS: [selector: string, attributes: Record<string, string>][];
