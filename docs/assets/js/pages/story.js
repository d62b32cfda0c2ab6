// Most pages of the story share one script, so that the browser fetches tic-tac-toe once.

import { TICTACTOE } from "../games/tictactoe.js";
import { start } from "../main.js";
import { bench } from "../widgets/bench.js";
import { guess } from "../widgets/guess.js";
import { playAgainst } from "../widgets/play.js";
import { twoPly } from "../widgets/two-ply.js";

start({
  "rule-player": (host) => playAgainst(host, TICTACTOE, "rule player"),
  "guess": (host) => guess(host, TICTACTOE),
  "guess-result": () => {}, // the guess fills it
  "bench": (host) => bench(host, TICTACTOE),
  "two-ply": (host) => twoPly(host, TICTACTOE),
  "perfect-player": (host) => playAgainst(host, TICTACTOE, "perfect player"),
});
