// The story's pages share one script, so that the browser fetches tic-tac-toe once.

import { ENDING } from "engine";
import { TICTACTOE } from "../games/tictactoe.js";
import { start } from "../main.js";
import { bench } from "../widgets/bench.js";
import { guess } from "../widgets/guess.js";
import { playAgainst } from "../widgets/play.js";
import { ratingPractice } from "../widgets/rating-practice.js";
import { ratingSteps } from "../widgets/rating-steps.js";
import { twoPly } from "../widgets/two-ply.js";

start({
  "rule-player": (host) => playAgainst(host, TICTACTOE, "rule player"),
  "guess": (host) => guess(host, TICTACTOE),
  "guess-result": () => {}, // the guess fills it
  "bench": (host) => bench(host, TICTACTOE),
  "two-ply": (host) => twoPly(host, TICTACTOE),
  "rating-steps": (host) => ratingSteps(host, TICTACTOE, ENDING),
  "rating-practice": (host) => ratingPractice(host, TICTACTOE, ENDING),
  "perfect-player": (host) => playAgainst(host, TICTACTOE, "perfect player"),
});
