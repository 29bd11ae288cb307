// @module-tag slow
import { checkRepository, foldWarnings } from "@askfirst/check";
import { createLedger } from "@askfirst/ledger";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const users = { id: "a.users", asks: "Who?", recommended: "Now", gate_globs: ["users.md", ".claude/settings.json"] };
const records = (...points) => ({
  [POINTS]: { points },
  "docs/adoption-provenance.md": createLedger(points.map(({ id }) => id)),
});
const CONFIG = { "askfirst.json": { ask: {}, check: { runRecords: "runs/*.json" } } };
const FILLED = { "users.md": "# Users\n\nNurses.\n" };

async function history(...commits) {
  const repo = scratchRepository(commits[0]);
  for (const files of commits.slice(1)) {
    for (const [file, text] of Object.entries(files)) repo.put(file, text);
    repo.commit();
  }
  return checkRepository(repo.root);
}
const severities = ({ findings }) => findings.map(({ severity }) => severity).join();
const START = { "README.md": "Hello\n" };
const noted = (blob) => ({ ".askfirst/found.json": { version: 1, blobs: { "users.md": blob } } });
const AS_FILLED = noted("b12e6a09f0f8eecd6900664c14838a78ac0ccf8a");
const STRAY = { "skills/a/SKILL.md": "## [b.other]\nCall AskUserQuestion.\n" };

test.each([
  ["squashed with askfirst", [START, { ...records(users), ...CONFIG, ...FILLED }], "error"],
  ["squashed before askfirst", [START, { ...records(users), ...FILLED }, CONFIG], "warning"],
  ["found by init", [START, { ...records(users), ...CONFIG, ...FILLED, ...AS_FILLED }], "warning"],
  ["found with other text", [START, { ...records(users), ...CONFIG, ...FILLED, ...noted("1".repeat(40)) }], "error"],
  ["older than the points", [FILLED, { ...records(users), ...CONFIG }], ""],
  ["in the root commit", [{ ...records(users), ...CONFIG, ...FILLED }], ""],
  ["init's own file", [START, { ...records(users), ...CONFIG, ".claude/settings.json": { hooks: {} } }], ""],
  ["a template", [START, { ...records(users), ...CONFIG, "users.md": "# Users\n\nAll.\n\n## `{{NAME}}`\n" }], ""],
  ["an older skill's stray id", [STRAY, { ...records(users), ...CONFIG }], "warning"],
  ["a newer skill's stray id", [START, { ...records(users), ...CONFIG }, STRAY], "error"],
])("an adoption: %s", async (_, commits, meant) => expect(severities(await history(...commits))).toBe(meant));

const CALL = "Call `AskUserQuestion`.\n\n";
const options = (labels) => `Options, in order: ${labels}\n\n`;
const OWN = options("**Now** / **Later**");
const OTHER = options("**Red** (recommended) / **Blue**");
const HEAD = "## `[a.users]`\n\n";

test.each([
  ["on another page", {}, { SKILL: "See ask.md.", "deep/ask": HEAD + CALL + OWN }, ""],
  ["not on the named page", { file: "SKILL.md" }, { SKILL: "See ask.md.", ask: HEAD + CALL + OWN }, "warning"],
  ["on no page", {}, { SKILL: CALL, ask: "Ask who." }, "error"],
  ["with the tool above", {}, { SKILL: CALL + HEAD + OWN }, ""],
  ["with the tool on the first page", {}, { SKILL: CALL, ask: HEAD + OWN }, ""],
  ["with the tool forbidden above", {}, { SKILL: `Never call AskUserQuestion.\n${HEAD}${OWN}` }, "error"],
  ["with the tool forbidden in it", {}, { SKILL: `${CALL + HEAD}Do not use AskUserQuestion.\n\n${OWN}` }, "error"],
  ["with the tool above, and the wrong lead", {}, { SKILL: CALL + HEAD + OTHER }, "error"],
  ["with a second question", {}, { SKILL: HEAD + CALL + OWN + OTHER }, ""],
  ["that is the second question", {}, { SKILL: HEAD + CALL + OTHER + OWN }, ""],
  ["with two other questions", {}, { SKILL: HEAD + CALL + OTHER + OTHER }, "error"],
  ["whose second marks a later option", {}, { SKILL: HEAD + CALL + OWN + options("A / B (recommended)") }, "error"],
  ["in a skill from elsewhere", {}, {}, "warning"],
])("a call site %s", async (_, keys, pages, meant) => {
  const files = Object.fromEntries(Object.entries(pages).map(([name, text]) => [`skills/a/${name}.md`, text]));
  const point = { ...users, skill: "a", ...keys };
  expect(severities(await history(START, { ...records(point), ...CONFIG, ...files }))).toBe(meant);
});

test.each([
  `## [a.users] and [a.consent]\n${CALL}${options("**Now** (recommended) / **Later**")}${options("Yes / No")}`,
  `${HEAD}${CALL}${options("Now (recommended) / Later")}Call AskUserQuestion for [a.consent].\n${options("Yes / No")}`,
])("two points in one section each have their own options: %#", async (text) => {
  const points = [users, { id: "a.consent", asks: "May we?", recommended: null }].map((one) => ({
    ...one,
    skill: "a",
  }));
  const checked = (skill) => history(START, { ...records(...points), ...CONFIG, "skills/a/SKILL.md": skill });
  expect((await checked(text)).findings).toEqual([]);
  expect((await checked(text.replace("Yes", "Yes (recommended)"))).findings).toMatchObject([{ point: "a.consent" }]);
});

test("a run record may nest its provenance, and is held to it", async () => {
  const { findings, summary } = await history({
    ...records(users),
    ...CONFIG,
    "runs/a.json": { $elicitation: { provenance: "none" } },
    "runs/b.json": { meta: { run: { provenance: "human", transcript: "a.json" } } },
    "runs/c.json": { transcript: "a.json", meta: { provenance: "human" } },
    "runs/d.json": { input: { provenance: "none" }, meta: { provenance: "human" } },
    "runs/e.json": { meta: { provenance: "humane" } },
    "runs/f.json": { steps: [{ provenance: "none" }] },
  });
  expect(summary.runRecords).toEqual({ human: 2, unverified: 0, none: 1 });
  expect(findings.map(({ file }) => file)).toEqual(["runs/d.json", "runs/e.json", "runs/f.json"]);
});

test("warnings of one kind share a line, and errors never do", () => {
  const found = (severity, line, message) => ({ rule: "r", severity, file: "a.md", line, message });
  const lines = foldWarnings([
    found("warning", 1, '[a.b] was asked 2 times in "x".'),
    found("error", 2, "Wrong."),
    found("error", 3, "Wrong."),
    found("warning", 4, '[c] was asked 30 times in "y z".'),
    found("warning", 5, "Something else."),
  ]);
  expect(lines.map(({ line }) => line)).toEqual([1, 2, 3, 5]);
  expect(lines[0].message).toContain("1 more like it: a.md:4");
});
