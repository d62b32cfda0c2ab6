import { start } from "../main.js";
import { explorer } from "../widgets/explorer/explorer.js";

start({ explorer });
