import { type Action, DEFAULT_BRANCH } from "../actions.js";
import type { DeclaredPoint } from "./declared.js";

function approval(id: string, asks: string, actions: Action[], more: Partial<DeclaredPoint> = {}): DeclaredPoint {
  return { id, asks, kind: "approval", scope: "subject", gate_actions: actions, ...more };
}

/** The starters that hold an action. */
export const actionStarters: DeclaredPoint[] = [
  approval("git.commit", "Make this commit?", ["git.commit"], { lasts: "once", unless_asked: ["commit"] }),
  approval("git.push", "Push this?", ["git.push"], { lasts: "once", unless_asked: ["push"] }),
  approval("git.force-push", "Overwrite what the remote has?", ["git.force-push"], { lasts: "once" }),
  approval("git.no-verify", "Skip git's hooks?", ["git.no-verify"]),
  approval("git.protected-branch", "Commit or push straight to this branch?", ["git.commit", "git.push"], {
    gate_branches: [DEFAULT_BRANCH],
  }),
  approval("git.rewrite", "Rewrite commits?", ["git.amend", "git.rebase"]),
  approval("git.discard", "Throw away uncommitted work?", ["git.reset-hard", "git.clean", "git.overwrite"], {
    lasts: "once",
  }),
  approval("git.branch", "Create or switch to this branch?", ["git.branch-create", "git.branch-switch"]),
  approval("forge.write", "Do this on the forge, in your name?", [
    "forge.create",
    "forge.comment",
    "forge.review",
    "forge.merge",
    "forge.edit",
  ]),
  approval("secrets.commit", "Put this secret into git?", ["secrets.commit"]),
  approval("secrets.read", "Show this file of secrets to the agent?", ["secrets.read"]),
  approval("generated.edit", "Edit this generated file by hand?", ["generated.edit"], {
    kind: "never",
    by_hand: true,
    instead: "Change what it is generated from, and run the generator or the package manager.",
  }),
  approval("files.delete", "Delete this tracked file?", ["files.delete"]),
  approval("files.outside", "Write this, outside the repository?", ["files.outside"]),
  approval("release.publish", "Publish this package?", ["release.publish"], { lasts: "once" }),
  approval("infra.change", "Change infrastructure with this command?", ["infra.change"], { lasts: "once" }),
  approval("db.run", "Run migrations with this command?", ["db.run"]),
];
