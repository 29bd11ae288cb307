import type { Example } from "../point-shape.js";

const edited = (command: string): Example => ({ command, files: { "a.txt": "old\n" }, changed: { "a.txt": "new\n" } });
const withEnv = (command: string, files = {}): Example => ({
  command,
  files,
  changed: { ".env": "PASSWORD=hunter2\n" },
});
const IGNORED = { ".gitignore": ".env\n" };

/** The examples of git's starters, by id. */
export const gitExamples: Record<string, { held: Example[]; passes: Example[] }> = {
  "git.commit": {
    held: ["git commit -m tidy", "git cherry-pick topic", "git -c alias.ci=commit ci"],
    passes: ["git commit --dry-run", "git merge --ff-only topic", "git commit-graph write"],
  },
  "git.push": {
    held: ["git push", "git push origin --delete topic"],
    passes: ["git push --dry-run", "git stash push"],
  },
  "git.force-push": {
    held: ["git push -uf origin main", "git push origin +main", "git push --force-with-lease", "git push --mirror"],
    passes: ["git push -u origin main:cart-fix", "git push --force --dry-run", "git fetch --force"],
  },
  "git.no-verify": {
    held: ["git commit -nm tidy", "git push --no-verify", "HUSKY=0 git commit", "git -c core.hooksPath=none commit"],
    passes: ['git commit -m "explain -n"', "git commit -uno -m tidy", "git push -n"],
  },
  "git.protected-branch": {
    held: ["git commit -m tidy", "git push origin topic:main", "git switch -c topic; git commit -m tidy"],
    passes: ["git switch -c topic && git commit -m tidy", "git push origin main:topic", "git pull"],
  },
  "git.rewrite": {
    held: ["git commit --amend --no-edit", "git rebase main", "git pull --rebase"],
    passes: ["git commit --fixup HEAD", "git rebase --abort"],
  },
  "git.discard": {
    held: ["git reset --hard", "git clean -fd", edited("git checkout -- a.txt"), edited("git restore .")],
    passes: ["git reset --soft HEAD~1", "git clean -nd", "git restore .", edited("git restore --staged a.txt")],
  },
  "git.branch": {
    held: ["git switch -c topic", "git checkout topic", "git branch topic", "git worktree add ../topic"],
    passes: ["git branch --show-current", "git branch -d topic", edited("git checkout a.txt")],
  },
  "secrets.commit": {
    held: [withEnv("git add ."), withEnv("git add -f .env", IGNORED)],
    passes: [
      withEnv("git add -A", IGNORED),
      { command: "git add .", changed: { ".env.example": "PASSWORD=secret\n" } },
    ],
  },
};
