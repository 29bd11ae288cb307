// What the first `check` says of a repository that `init` has just come to.
import { spawnSync } from "node:child_process";
import { createLedger, setRow } from "@askfirst/ledger";
import { emptyRepository, POINTS, putFiles, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const LEDGER = "docs/adoption-provenance.md";
const STACK = "docs/stack.md";
const SCAFFOLD = {
  [STACK]: "We use Node.\n",
  "docs/intent.md": "# {{NAME}}\n",
  "notes.txt": "Private.\n",
  "docs/personas/café 1.md": "Nurses.\n",
};
const init = (repo) => repo.askfirst("init", "--yes", "--preset", "adoption");
const errors = (repo) =>
  JSON.parse(repo.askfirst("check", "--json").stdout).findings.flatMap(({ severity, point, message }) =>
    severity === "error" ? (point ?? message) : [],
  );

test("init names each fault of a ledger that was there, as check will", () => {
  const ledger = setRow(createLedger([]), { point: "a.who", state: "human" });
  const repo = scratchRepository({ [POINTS]: { points: [{ id: "a.who", asks: "Who?" }] }, [LEDGER]: ledger });
  const { status, stderr } = repo.askfirst("init", "--yes");
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /askfirst check will fail.*\n.*adoption-provenance\.md:\d+: \[a\.who\].*Fill in "Answered by"/,
  );
  expect(repo.read(LEDGER)).toBe(ledger);
  expect(errors(repo)).toEqual(["a.who"]);
});

test("a ledger that was there gets the rows of the points that init writes", () => {
  const repo = scratchRepository({ [LEDGER]: createLedger([]) });
  expect(init(repo).stderr).toBe("");
  repo.commit();
  expect(errors(repo)).toEqual([]);
  expect(repo.exists(".askfirst/found.json")).toBe(false);
});

test("files that init found may be committed with it, and only what follows is unanswered work", () => {
  const repo = scratchRepository();
  putFiles(repo.root, { ...SCAFFOLD, ".claude/skills/a/SKILL.md": "## [b.other]\nCall AskUserQuestion.\n" });
  expect(init(repo).stderr).toBe("");
  expect(repo.read(".askfirst/found.json")).not.toContain("notes.txt");
  repo.put("docs/profile.md", "All of it.\n");
  repo.askfirst("init", "--yes");
  repo.commit();
  expect(errors(repo)).toEqual(["adopt.profile"]);
  putFiles(repo.root, { [STACK]: "We use Node 22.\n", "docs/intent.md": "To grow.\n" });
  expect(errors(repo)).toEqual(["adopt.profile", "adopt.intent"]);
});

test("so may those of a branch that is squashed", () => {
  const repo = scratchRepository();
  repo.git("switch", "-c", "start");
  putFiles(repo.root, SCAFFOLD);
  repo.commit();
  init(repo);
  repo.git("reset", "--soft", "main");
  repo.commit();
  expect(errors(repo)).toEqual([]);
});

test("they may follow a first commit that holds only init's files", () => {
  const repo = emptyRepository();
  putFiles(repo.root, SCAFFOLD);
  repo.git("add", STACK);
  const staged = /git add (.*)/.exec(init(repo).stdout)[1].split(" ");
  repo.git("add", ...staged);
  repo.git("commit", "-m", "Guard", "--", ...staged);
  repo.commit();
  expect(errors(repo)).toEqual([]);
});

test.each([
  ["", "git add ."],
  [".claude\n", "git add --force"],
  [".*\n", "git add --force"],
])("under the ignore rule %j, the command that init gives stages the hook and not its state", (rule, opening) => {
  const repo = scratchRepository({ ".gitignore": rule });
  const command = repo.askfirst("init", "--yes").stdout.trimEnd().split("\n").at(-1).trim();
  repo.put(".askfirst/state/cache/a.bin", "private");
  repo.put(".askfirst/state/.gitignore", "*\n");
  expect(command.startsWith(opening)).toBe(true);
  expect(spawnSync("sh", ["-c", command], { cwd: repo.root }).status).toBe(0);
  const staged = repo.git("ls-files").split("\n");
  expect(staged).toEqual(expect.arrayContaining([".askfirst/hook.cjs", ".claude/settings.json"]));
  expect(staged.filter((file) => file.includes("state/"))).toEqual([]);
});
