import { join } from "node:path";
import { analyze } from "@askfirst/shell";
import { suiteFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const root = suiteFolder({
  "plain/.git/hooks/pre-commit.sample": "",
  "hooked/.git/hooks/pre-commit": "",
  "hooked/.git/worktrees/linked/commondir": "../..\n",
  "hooked/src/a.ts": "",
  "linked/.git": "gitdir: ../hooked/.git/worktrees/linked\n",
  "husky/.git/config": "[core]\n\thooksPath = .husky/_\n",
  "husky/.husky/_/pre-push": "",
  "home/.gitconfig": '[core]\n\thooksPath = "~/hooks"\n',
  "home/hooks/post-merge": "",
});

test.each([
  ["plain", "git commit -m x && git push && git switch -c a && git merge b", false],
  ["hooked", "git commit -m x", true],
  ["hooked/src", "git commit -m x", true],
  ["hooked", "git status && git add . && git push", false],
  ["plain", "git -C ../hooked commit", true],
  ["linked", "git commit", true],
  ["husky", "git push", true],
  ["husky", "git commit", false],
])("in %s, %s may run a hook: %s", (folder, command, expected) => {
  expect(analyze(command, join(root, folder)).opaque).toBe(expected);
});

test("the user's own hooks count", () => {
  expect(analyze("git pull", join(root, "plain"), { env: { HOME: join(root, "home") } }).opaque).toBe(true);
});
