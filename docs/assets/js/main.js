// The one script that pages load: it starts the widget that each `data-widget` names.

import { ENDING } from "engine";
import { TICTACTOE } from "./games/tictactoe.js";
import { uncoverFocus } from "./lib/in-view.js";
import { completeAddresses, linkFiguresToExplorer } from "./ui/page-links.js";
import { SharedTree } from "./ui/shared-tree.js";
import { alphaBetaPractice } from "./widgets/alpha-beta-practice.js";
import { alphaBetaSteps } from "./widgets/alpha-beta-steps.js";
import { bench } from "./widgets/bench.js";
import { connectFour } from "./widgets/connect-four.js";
import { explorer } from "./widgets/explorer.js";
import { guess } from "./widgets/guess.js";
import { playAgainst } from "./widgets/play.js";
import { ratingPractice } from "./widgets/rating-practice.js";
import { ratingSteps } from "./widgets/rating-steps.js";
import { twoPly } from "./widgets/two-ply.js";

/** Only a page with number trees reads its address as one. @type {SharedTree | undefined} */
let numberTree;

/** @type {Record<string, (host: HTMLElement) => void>} */
const WIDGETS = {
  "rule-player": (host) => playAgainst(host, TICTACTOE, "rule player"),
  "guess": (host) => guess(host, TICTACTOE),
  "bench": (host) => bench(host, TICTACTOE),
  "two-ply": (host) => twoPly(host, TICTACTOE),
  "rating-steps": (host) => ratingSteps(host, TICTACTOE, ENDING),
  "rating-practice": (host) => ratingPractice(host, TICTACTOE, ENDING),
  "perfect-player": (host) => playAgainst(host, TICTACTOE, "perfect player"),
  "alpha-beta-steps": (host) => alphaBetaSteps(host, numberTree ??= new SharedTree()),
  "alpha-beta-practice": (host) => alphaBetaPractice(host, numberTree ??= new SharedTree()),
  "connect-four": connectFour,
  "explorer": (host) => explorer(host, TICTACTOE),
};

linkFiguresToExplorer(TICTACTOE);
completeAddresses();
addEventListener("focusin", uncoverFocus);
for (const [name, start] of Object.entries(WIDGETS)) {
  for (const host of document.querySelectorAll(`[data-widget="${name}"]`)) {
    if (host instanceof HTMLElement) start(host);
  }
}
