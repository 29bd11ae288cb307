import type { Run } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";

const REMOTE_GROUPS = names(
  "api browse cache help issue label org project ruleset search secret status variable workflow",
);
const REMOTE_VERBS = names(`list ls view status diff checks watch create edit comment review ready close reopen merge
  lock unlock rerun cancel delete upload update-branch token`);
const MIXED_GROUPS = names("auth gist pr release repo run");

export function gh(run: Run) {
  const options = parseOptions(run.args, { valued: names("-R --repo -b --body -t --title") });
  if (options.operands.length === 0 || options.has("--help", "--version")) return;
  const [group = "", verb = ""] = options.operands;
  const leavesBranch = group === "pr" && /^(merge|close)$/.test(verb) && options.has("-d", "--delete-branch");
  const entersBranch = group === "issue" && verb === "develop" && options.has("-c", "--checkout");
  if (leavesBranch || entersBranch || (group === "pr" && verb === "checkout")) return run.usesHistory();
  const clones = group === "repo" && options.has("-c", "--clone");
  if (REMOTE_GROUPS.includes(group) || (MIXED_GROUPS.includes(group) && REMOTE_VERBS.includes(verb) && !clones)) return;
  run.opaque(`gh ${group} ${verb} may write files`);
}
