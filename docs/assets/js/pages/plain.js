// For a page with no widget.

import { start } from "../main.js";

start({});
