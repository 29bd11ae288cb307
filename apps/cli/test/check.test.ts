import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createLedger, setRow } from "@askfirst/ledger";
import { emptyEnvironment, installed, POINTS, type Repository, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/askfirst.cjs", import.meta.url));
const LEDGER = "docs/adoption-provenance.md";
const SKILL = ".claude/skills/onboard/SKILL.md";
const db = { id: "db.engine", asks: "Which?", recommended: "Postgres", required: true, gate_globs: ["db/**"] };
const guarded = (point = {}) => installed({ "db/old.sql": "select 1;\n", [POINTS]: { points: [{ ...db, ...point }] } });
const row = (cells = {}) => setRow(createLedger([db.id]), { point: db.id, state: "pending", ...cells });
const site = (id: string, options: string) => `## \`[${id}]\`\nCall AskUserQuestion.\nOptions, in order: ${options}\n`;

/** The findings with `files` in place, which are then taken away again. */
function found(repo: Repository, files: Record<string, string> = {}): string {
  for (const [file, text] of Object.entries(files)) repo.put(file, text);
  const { status, stdout } = repo.askfirst("check", "--json");
  const lines = JSON.parse(stdout).findings.map(
    (each: Record<string, string>) => `${each.severity} ${each.file}:${each.line} ${each.message}`,
  );
  expect(status).toBe(lines.some((line: string) => line.startsWith("error")) ? 1 : 0);
  if (Object.keys(files).length > 0) {
    repo.git("checkout", ".");
    repo.git("clean", "-fd");
  }
  return lines.join("\n");
}

test("init then check passes, and warns where git cannot draw the line", () => {
  const repo = scratchRepository({ "package.json": {}, "migrations/1.sql": "drop table a;\n" });
  repo.askfirst("init", "--yes");
  expect(found(repo)).toMatch(/^warning .*not committed yet/);
  repo.commit();
  expect(found(repo)).toBe("");
  repo.git("clone", "--depth=1", pathToFileURL(repo.root).href, "copy");
  const shallow = spawnSync(process.execPath, [CLI, "check"], { cwd: repo.path("copy"), env: emptyEnvironment() });
  expect([shallow.status, `${shallow.stdout}`]).toEqual([0, expect.stringContaining("shallow clone")]);
  rmSync(repo.path(".git"), { recursive: true });
  expect(found(repo)).toMatch(/^warning .*no git repository/);
  repo.git("init");
  expect(found(repo)).toMatch(/^warning .*not committed yet/);
});

test("only real, new content reaches a pending point", () => {
  const repo = guarded();
  const undecided = {
    "db/empty.sql": "",
    "db/_template.sql": "select 2;",
    "db/notes.md": "# Notes\n\n<describe the engine>\n",
    "db/stub.sql": "-- db.engine: absent\n",
  };
  expect(found(repo, undecided)).toBe("");
  expect(found(repo, { "db/old.sql": "select 2;\n" })).toMatch(/^warning .*is older/);
  expect(found(repo, { "db/a.md": "# A\n\nWe use `<name>`.\n" })).toMatch(/^error .*is pending, and db\/a\.md/);
  repo.git("mv", "db/old.sql", "db/moved.sql");
  expect(found(repo)).toBe("");
  repo.put("db/new.sql", "select 3;\n");
  repo.commit();
  expect(found(repo)).toMatch(/^error .*db\/new\.sql/);
});

test.each([{ kind: "approval" }, { gate_on: ["create"] }, { gate_content: { adds: "select" } }])(
  "people's own work does not reach %j",
  (narrowing) => expect(found(guarded(narrowing), { "db/new.sql": "select 3;\n" })).toBe(""),
);

test("a stub has to be one", () => {
  const repo = guarded();
  const absent = { [LEDGER]: row({ state: "absent" }) };
  expect(found(repo, { ...absent, "db/old.sql": "select 1;\n-- db.engine: absent\n" })).toBe("");
  expect(found(repo, { ...absent, "db/a.sql": "select 3;\n" })).toMatch(/^error .*is absent/);
  expect(found(repo, { "db/a.sql": `\n-- db.engine: absent\n${"x".repeat(600)}` })).toMatch(/^error db\/a.sql:2 /);
  repo.put(LEDGER, absent[LEDGER]);
  expect(repo.askfirst("check").stdout).toContain("1 absent (100%)");
});

test("each row is held to its state", () => {
  const repo = guarded();
  const judged = (cells: object, more = {}) => found(repo, { [LEDGER]: row(cells), ...more });
  expect(judged({ state: "human", answeredBy: "Owner", when: "2026-01-02" })).toBe("");
  expect(judged({ state: "human", answeredBy: "Owner" })).toMatch(/^error .*Fill in "When"/);
  expect(judged({ state: "inferred" })).toMatch(/^error .*allows only/);
  expect(judged({ state: "provisional", backlog: "https://example.com/7" })).toBe("");
  expect(judged({ state: "provisional", backlog: "BL-7" }, { "docs/backlog.md": "- BL-7 Verify\n" })).toBe("");
  expect(judged({ state: "provisional", backlog: "BL-7" })).toMatch(/^error .*BL-7 is not in/);
  expect(found(repo, { [LEDGER]: createLedger([]) })).toMatch(/^error .*is required/);
  const twice = `${row().trimEnd()}\n| Which port? | 80 | 80 | - |\n| which port | 80 | 81 | - |\n`;
  expect(found(repo, { [LEDGER]: twice })).toMatch(/^warning .*asked 2 times/);
});

test("call sites and points agree in both directions", () => {
  const repo = guarded({ skill: "onboard" });
  const good = site(db.id, "**Postgres** / **SQLite**");
  const beside = (text: string) => found(repo, { [SKILL]: good, "skills/other/SKILL.md": text });
  expect(found(repo)).toMatch(/^warning .*points.json:4 .*names onboard/);
  expect(found(repo, { [SKILL]: good })).toBe("");
  expect(found(repo, { [SKILL]: "## [db.engine]\nAsk about it.\n" })).toMatch(/^error .*never calls/);
  expect(found(repo, { [SKILL]: good + site(db.id, "SQLite / Postgres") })).toMatch(/^error .*:6 .*with "SQLite"/);
  expect(beside(good)).toMatch(/^error .*does not name this skill/);
  expect(beside(site("db.port", "80"))).toMatch(/^error .*no declared point/);
  expect(beside("# Other\nWrite **db/new.sql**.\n")).toMatch(/^warning skills\/other\/SKILL.md:2 .*db\/new.sql,/);
});

test("a broken file is a finding, and bad usage is not", () => {
  const repo = guarded();
  expect(found(repo, { "askfirst.json": '{\n"aks": {}}' })).toMatch(/^error askfirst.json:2 /);
  expect(found(repo, { [POINTS]: "{" })).toMatch(/^error .*points.json:1 /);
  const statuses = [["--markdown"], ["--base", "nowhere"], ["--base", "HEAD", "--markdown"]].map(
    (args) => repo.askfirst("check", ...args).status,
  );
  expect([...statuses, scratchRepository().askfirst("check").status]).toEqual([2, 2, 0, 2]);
});

test("annotations are escaped, and stay out of JSON", () => {
  const repo = guarded();
  repo.put("db/a,100%.sql", `-- db.engine: absent\n${"x".repeat(600)}`);
  const env = { ...emptyEnvironment(), GITHUB_ACTIONS: "true" };
  const check = (...args: string[]) =>
    spawnSync(process.execPath, [CLI, "check", ...args], { cwd: repo.root, env, encoding: "utf8" });
  expect(check().stdout).toMatch(/^::error file=db\/a%2C100%25.sql,line=1,title=askfirst ledger::This/m);
  const { stdout, stderr } = check("--json");
  expect([JSON.parse(stdout).ok, stderr]).toEqual([false, expect.stringMatching(/^::error /)]);
});
