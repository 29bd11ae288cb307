export { type Command, commandsIn } from "./commands.js";
export { type OpenedPullRequest, openPullRequest, type PullRequestOptions } from "./pull-request.js";
export type { CommitStatus } from "./report.js";
