import { start } from "../main.js";
import { connectFour } from "../widgets/connect-four.js";

start({ "connect-four": connectFour });
