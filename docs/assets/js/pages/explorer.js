import { TICTACTOE } from "../games/tictactoe.js";
import { start } from "../main.js";
import { explorer } from "../widgets/explorer.js";

start({ "explorer": (host) => explorer(host, TICTACTOE) });
