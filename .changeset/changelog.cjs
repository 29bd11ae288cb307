// A changelog is for users, so it has no commit ids and no list of the siblings that moved to the same version.
module.exports = {
  // A summary that has its own list or headings stands as it was written.
  getReleaseLine: async ({ summary }) =>
    /^- |(?:^|\n)#+ /.test(summary) ? summary : `- ${summary.replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
