/** Octokit is loaded, and the network used, only here. */
export const pullRequestAt = async (root: string, number?: number) =>
  (await import("@askfirst/github")).openPullRequest({ root, number }).then((opened) => opened.read());
