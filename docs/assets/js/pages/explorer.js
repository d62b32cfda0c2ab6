//# allFunctionsCalledOnLoad
// Or a first click would wait for its functions to be compiled.

import { start } from "../main.js";
import { explorer } from "../widgets/explorer/explorer.js";

start({ explorer });
