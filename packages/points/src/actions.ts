/** What `gate_actions` can name. askfirst knows each by what it does, however it is spelled. */
export const ACTIONS = {
  "git.commit": "Making a commit",
  "git.push": "Pushing",
  "git.force-push": "A push that can overwrite",
  "git.no-verify": "Skipping git's hooks",
  "git.amend": "Amending a commit",
  "git.rebase": "Rebasing, or filtering history",
  "git.reset-hard": "A hard reset",
  "git.clean": "Deleting untracked files with git",
  "git.overwrite": "A checkout or a restore over changes",
  "git.branch-create": "Creating a branch",
  "git.branch-switch": "Switching branches",
  "forge.create": "Opening a pull request, an issue or anything else on the forge",
  "forge.comment": "Commenting on the forge",
  "forge.review": "Reviewing a pull request",
  "forge.merge": "Merging a pull request",
  "forge.edit": "Editing, closing or deleting on the forge",
  "secrets.commit": "Staging or committing a secret",
  "secrets.read": "Printing or opening a file of secrets",
  "generated.edit": "Editing a generated file or a lock file",
  "files.delete": "Deleting a tracked file",
  "files.outside": "Writing outside the repository and the temporary folders",
  "release.publish": "Publishing a package",
  "infra.change": "Changing infrastructure",
  "db.run": "Running migrations",
} as const;

export type Action = keyof typeof ACTIONS;

/** Stands in `gate_branches` for the repository's default branch. */
export const DEFAULT_BRANCH = "@default";
