// @module-tag slow
import { renameSync, rmSync } from "node:fs";
import { summarizeChanges, summaryMarkdown } from "@askfirst/check";
import { loadPolicy } from "@askfirst/core";
import { diskState, stateFolder } from "@askfirst/files";
import { createLedger, setRow } from "@askfirst/ledger";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test, vi } from "vitest";

const LEDGER = "docs/adoption-provenance.md";
const points = [
  { id: "users", asks: "Who is it for?", required: true, gate_globs: ["docs/users.md"] },
  { id: "spec", asks: "Which scope?", scope: "subject", gate_globs: ["specs/**"], allow_moves: true },
  { id: "task", asks: "Which plan?", scope: "work", gate_globs: ["plan.md"] },
  { id: "db", asks: "May I?", kind: "approval", scope: "subject", gate_globs: ["db/**"], gate_on: ["edit", "delete"] },
  {
    id: "dep",
    asks: "Add it?",
    scope: "subject",
    gate_globs: ["package.json"],
    gate_content: { of: "dependencies", adds: "." },
  },
];
const answer = (point, subject, state = "human", when = "2026-01-02T03:04:05Z") => ({
  [`.askfirst/answers/${point}.${state}.json`]: {
    ...{ version: 1, point, question: `[${point}] About ${subject}?`, answer: "Like so" },
    ...{ state, who: "Test Owner", when, subjects: [subject] },
  },
});
const row = (point, state, more = {}) => ({
  [LEDGER]: setRow(createLedger(["users"]), { point, state, answeredBy: "Test Owner", ...more }),
});

function branch(atBase, onBranch = {}) {
  const repo = scratchRepository({
    "askfirst.json": { ask: {} },
    ".claude/elicitation/points.json": { points },
    "db/1.sql": "create table a;",
    "package.json": { dependencies: { zod: "1" } },
    ...atBase,
  });
  repo.git("switch", "-c", "work");
  for (const [file, content] of Object.entries(onBranch)) repo.put(file, content);
  return repo;
}
const summaryOf = async (repo, base = "main") => summarizeChanges(await loadPolicy(repo.root), base);
const statuses = async (repo) => (await summaryOf(repo)).changes.map((found) => `${found.subject} ${found.status}`);

const edit = { "db/1.sql": "drop table a;" };
const users = { "docs/users.md": "Buyers" };
const specs = { "specs/a.md": "A", "specs/b.md": "B" };
const added = { "package.json": { dependencies: { zod: "2", ky: "1", ms: "1" } } };
const rejected = answer("db", "db/1.sql", "rejected", "2026-02-01T00:00:00Z");

test.each([
  ["nothing gated", {}, { "a.js": "1", "db/2.sql": "new", "db/1.sql": "create  table a;\n" }, []],
  ["no answer", {}, users, ["docs/users.md unanswered"]],
  ["a ledger row", row("users", "human"), users, ["docs/users.md answered"]],
  ["a stub", {}, { "docs/users.md": "<!-- users: absent -->" }, ["docs/users.md stub"]],
  ["more than the chosen stub", row("users", "absent"), users, ["docs/users.md unanswered"]],
  ["an old choice", answer("spec", "specs/a.md"), specs, ["specs/a.md answered", "specs/b.md unanswered"]],
  ["a row for a subject", row("spec", "human"), { "specs/a.md": "A" }, ["specs/a.md unanswered"]],
  ["a new approval", {}, { ...edit, ...answer("db", "db/1.sql", "approved") }, ["db/1.sql answered"]],
  ["an old approval", answer("db", "db/1.sql", "approved"), edit, ["db/1.sql unanswered"]],
  ["a later no", {}, { ...edit, ...answer("db", "db/1.sql", "approved"), ...rejected }, ["db/1.sql rejected"]],
  ["earlier work", { ...answer("task", "x"), ...row("task", "human") }, { "plan.md": "P" }, ["plan.md unanswered"]],
  ["this work", {}, { ...answer("task", "x"), "plan.md": "P" }, ["plan.md answered"]],
  ["one dependency", {}, { ...added, ...answer("dep", "ky") }, ["ky answered", "ms unanswered"]],
  ["the manifest", {}, { ...added, ...answer("dep", "package.json") }, ["ky answered", "ms answered"]],
  ["a broken answer file", {}, { ...edit, ".askfirst/answers/db.1.json": "{" }, ["db/1.sql unanswered"]],
])("%s, before and after a commit", async (_, atBase, onBranch, expected) => {
  const repo = branch(atBase, onBranch);
  expect(await statuses(repo)).toEqual(expected);
  repo.commit();
  expect(await statuses(repo)).toEqual(expected);
});

test("a deletion is gated, an allowed move is not, and nor is what the base gained since", async () => {
  const repo = branch(specs);
  repo.git("switch", "main");
  repo.put("docs/users.md", "Buyers");
  repo.commit();
  repo.git("switch", "work");
  rmSync(repo.path("db/1.sql"));
  renameSync(repo.path("specs/a.md"), repo.path("specs/c.md"));
  expect(await statuses(repo)).toEqual(["db/1.sql unanswered"]);
  repo.commit();
  expect(await statuses(repo)).toEqual(["db/1.sql unanswered"]);
});

test.each([
  [{}, { why: "pending" }],
  [row("users", "absent"), { why: "stub" }],
  [row("users", "provisional", { backlog: "ASK-users" }), { why: "provisional", backlog: "ASK-users" }],
])("an open question is listed (%#)", async (files, open) => {
  expect((await summaryOf(branch(files))).open).toEqual([{ point: "users", asks: "Who is it for?", ...open }]);
});

test("a refusal is open until it is answered", async () => {
  const repo = branch(row("users", "human"), answer("spec", "specs/a.md"));
  for (const subject of Object.keys(specs)) {
    diskState(stateFolder(repo.root)).append("open.jsonl", { version: 1, point: "spec", subject, open: true });
  }
  expect((await summaryOf(repo)).open).toMatchObject([{ why: "refused", subject: "specs/b.md" }]);
});

test.each(["origin/gone", "--all", ""])("the base %j is refused by name", async (base) => {
  await expect(summaryOf(branch({}), base)).rejects.toThrow(new RegExp(`"${base}" is no commit.*fetch`));
});

test("the Markdown puts each change beside its answer, flagged ones first", async () => {
  const text = summaryMarkdown(await summaryOf(branch({}, { ...specs, ...answer("spec", "specs/a.md") })), []);
  expect(text).toContain(
    "| Added `specs/b.md` | `spec` Which scope? | **No answer** |  |\n" +
      "| Added `specs/a.md` | `spec` About `specs/a.md?` | Like so | Test Owner, 2026-01-02 (in a conversation, by its answer file) |",
  );
  expect(text).toContain("| `users` Who is it for? | Required, and not answered yet |");
});

const finding = (message) => ({ rule: "citation", severity: "error", file: "a.md", line: 1, message });
const EMPTY = { base: "main", mergeBase: "0", changes: [], open: [] };

test.each([
  ["Ask @team about #12 or GH-3", "Ask `@team` about `#12` or `GH-3`"],
  ["<img src=x> [a](b) www.example.com", "`<img` `src=x>` `[a](b)` `www.example.com`"],
  ["a|b c\\|d\n\n# e", "`a\\|b` `c\\ \\|d` `#` e"],
  ["`@a", "`` `@a ``"],
  ["Evet, öyle. Why not?", "Evet, öyle. Why not?"],
])("%j stays text", (message, cell) => {
  expect(summaryMarkdown(EMPTY, [finding(message)])).toContain(`| \`a.md:1\` | ${cell} |\n`);
});

test("a long table is cut, and says so", () => {
  const text = summaryMarkdown(EMPTY, Array(3000).fill(finding("Something is wrong here.")));
  expect(text.length).toBeLessThan(21_000);
  expect(text).toMatch(/And \d+ more/);
});

test("gate_branches goes by the branch that is checked, which CI names where HEAD is detached", async () => {
  const narrowed = { points: [{ ...points[0], gate_branches: ["release/*"] }] };
  const repo = branch({ ".claude/elicitation/points.json": narrowed }, users);
  expect(await statuses(repo)).toEqual([]);
  repo.git("switch", "-c", "release/1");
  expect(await statuses(repo)).toHaveLength(1);
  repo.git("switch", "--detach");
  vi.stubEnv("GITHUB_HEAD_REF", "release/1");
  expect(await statuses(repo)).toHaveLength(1);
  vi.unstubAllEnvs();
});
