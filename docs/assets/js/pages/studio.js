import { start } from "../main.js";
import { studio } from "../studio/studio.js";

start({ studio });
