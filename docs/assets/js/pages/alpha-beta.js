import { start } from "../main.js";
import { SharedTree } from "../ui/shared-tree.js";
import { alphaBetaPractice } from "../widgets/alpha-beta-practice.js";
import { alphaBetaSteps } from "../widgets/alpha-beta-steps.js";

const tree = new SharedTree();

start({
  "alpha-beta-steps": (host) => alphaBetaSteps(host, tree),
  "alpha-beta-practice": (host) => alphaBetaPractice(host, tree),
});
