// Apart from the rest of the story, as this page also carries the ring chart.

import { ENDING } from "constants";
import { TICTACTOE } from "../games/tictactoe.js";
import { start } from "../main.js";
import { ratingPractice } from "../widgets/rating-practice.js";
import { ratingSteps } from "../widgets/rating-steps.js";

start({
  "rating-steps": (host) => ratingSteps(host, TICTACTOE, ENDING),
  "rating-practice": (host) => ratingPractice(host, TICTACTOE, ENDING),
});
