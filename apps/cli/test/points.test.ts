import { installed, POINTS, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const LEDGER = "docs/adoption-provenance.md";
const FIRST = '{\r\n\t// ours\r\n\t"points": [\r\n\t\t{"id":"db.engine", "asks":"Which?"}';
const guarded = () => installed({ [POINTS]: `${FIRST}\r\n\t]\r\n}` });
const add = (repo, flags) => repo.askfirst("points", "add", ...flags.split(" "));

test("add keeps the file's layout and gives a choice a pending row, and list words the gates", () => {
  const repo = guarded();
  const flags = "a.b --asks Sure? --glob src/ --glob *.sql --on edit,delete --adds DROP --command rm --approval";
  expect(add(repo, flags)).toMatchObject({ status: 0, stderr: "" });
  expect(repo.read(POINTS)).toContain(`${FIRST},\r\n\t\t{\r\n\t\t\t"id": "a.b"`);
  expect(add(repo, "c.d --asks Which? --glob c/")).toMatchObject({ status: 0, stderr: "" });
  expect(repo.read(LEDGER).match(/`\w\.\w` \| pending/g)).toEqual(["`c.d` | pending"]);
  expect(JSON.parse(repo.askfirst("points", "list", "--json").stdout).points[1]).toMatchObject({
    kind: "approval",
    gated: ["editing or deleting src/**, *.sql, when the change adds a line that matches /DROP/", "running rm"],
  });
});

test("add takes a starter by its id, and a preset once", () => {
  const repo = guarded();
  expect(add(repo, "deps.add").stdout).toContain("adds a runtime dependency");
  expect([add(repo, "--preset adoption").status, add(repo, "--preset adoption").status]).toEqual([0, 1]);
  expect(repo.askfirst("doctor").status).toBe(0);
});

test("flags change a starter that is there already, and keep its other keys", () => {
  const repo = installed({ [POINTS]: { points: [{ use: "git.force-push", kind: "approval", source: "A.md:1" }] } });
  expect(add(repo, "git.force-push --never --branch main").stdout).toMatch(/^Changed.*A\.md:1.*Never.*on main/s);
  expect(JSON.parse(repo.read(POINTS)).points).toEqual([
    { use: "git.force-push", kind: "never", source: "A.md:1", gate_branches: ["main"] },
  ]);
});

test.each([
  ["db.engine --asks Q --glob a", 1, /already declared/],
  ["a.b", 2, /--asks.*deps\.add/s],
  ["a.b --asks Q --glob a --adds (", 2, /regular expression/],
  ["a.b --asks Q --glob a --scope all", 2, /subject/],
  ["a.b --asks Q --glob ../a", 2, /inside the repository/],
  ["a.b --asks Q --command rm --on edit", 2, /--glob/],
  ["a.b --preset adoption", 2, /no id/],
])("add %s writes nothing", (flags, status, message) => {
  const repo = guarded();
  const before = snapshot(repo.root);
  expect(add(repo, flags)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(snapshot(repo.root)).toEqual(before);
});

test("harvest copies answered, undeclared questions, once", () => {
  const repo = guarded();
  const options = [{ label: "Red" }, { label: "Blue" }];
  const questions = ["Colour?", "[db.engine] Which?", "Skipped?"].map((question) => ({
    question,
    header: "",
    options,
  }));
  const call = { type: "tool_use", id: "t", name: "AskUserQuestion", input: { questions } };
  const result = { type: "tool_result", tool_use_id: "t", content: "Answered." };
  const toolUseResult = { questions, answers: { "Colour?": "Blue", "[db.engine] Which?": "Red" } };
  const lines = [
    { type: "assistant", uuid: "a", parentUuid: null, message: { role: "assistant", content: [call] } },
    { type: "user", uuid: "b", parentUuid: "a", message: { role: "user", content: [result] }, toolUseResult },
  ];
  repo.put("talk.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  const harvest = (file) => repo.askfirst("points", "harvest", "--transcript", file);
  expect(harvest("talk.jsonl").stdout).toContain("Copied 1 question ");
  expect(repo.read(LEDGER)).toMatch(/Colour\? +\| Red +\| Blue/);
  expect(harvest("talk.jsonl").stdout).toContain("Copied 0 questions");
  expect(harvest("missing.jsonl").status).toBe(2);
});

test("explain says what to do instead of a never, and where the rule is", () => {
  const repo = guarded();
  add(repo, "a.b --never --glob gen/ --instead Regenerate. --source AGENTS.md:3");
  expect(repo.askfirst("explain", "gen/a").stdout).toMatch(/refused.*AGENTS\.md:3.*Instead: Regenerate\./s);
});

test("check --base lists the secrets that a branch brings, and not their text", () => {
  const repo = installed({ [POINTS]: { points: [{ use: "secrets.commit" }] }, "old/.env": "A=1\n" });
  repo.git("add", "-A");
  repo.git("commit", "-qm", "Base", "--allow-empty");
  repo.git("mv", "old", "moved");
  for (const file of ["api/.env", "api/.env.example"]) repo.put(file, "TOKEN=hunter2\n");
  const { stdout } = repo.askfirst("check", "--base", "HEAD", "--markdown");
  expect(stdout).toMatch(/1 gated change.*`api\/\.env` \| `secrets\.commit`/s);
  expect(stdout).not.toContain("hunter2");
});

test("a starter that is on already is no error, and explain gives a rule's place once", () => {
  const points = [{ use: "deps.add" }, { id: "gen", kind: "never", gate_globs: ["gen/**"], source: "AGENTS.md:5" }];
  const repo = installed({ [POINTS]: { points } });
  expect(repo.askfirst("points", "add", "deps.add")).toMatchObject({
    status: 0,
    stdout: "[deps.add] is on already.\n",
  });
  expect(repo.git("status", "--porcelain")).toBe("");
  expect(repo.askfirst("explain", "gen/a.ts").stdout.match(/AGENTS\.md:5/g)).toHaveLength(1);
});
