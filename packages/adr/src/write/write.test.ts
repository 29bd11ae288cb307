import { acceptRecord, fromAnswer, migrateRecord, newRecord, parseRecord, supersedeRecord } from "@askfirst/adr";
import { describe, expect, test } from "vitest";

const untimed = ({ path, text }) => ({ path, text: text.replace(/review:\r?\n {2}decidedAt: .*\r?\n/, "") });
const now = new Date(2026, 2, 4, 12);
const source = (name, text) => ({ path: `adr/${name}`, text });
const read = ({ path, text }) => parseRecord(path, text);
const contextOf = (...sources) => ({
  dir: "adr",
  records: sources.map(read),
  read: (path) => sources.find((found) => found.path === path)?.text,
});

const typed = (id, status, extra = "") =>
  source(`${id}-a.md`, `---\nid: "${id}"\ntitle: A\nstatus: ${status} # kept\ndate: 2026-01-05\n${extra}---\n\n# A\n`);
const DIALECTS = {
  typed: (id, status) => typed(id, status.toLowerCase(), 'deciders: ["@a"]\n'),
  frontMatter: (id, status) =>
    source(`${id}-a.md`, `---\nstatus: ${status.toLowerCase()}\ndate: 2026-01-05\n---\n\n# A\n`),
  section: (id, status) =>
    source(`${id}-a.md`, `# ${Number(id)}. A\r\n\r\nDate: 2026-01-05\r\n\r\n## Status\r\n\r\n${status}\r\n`),
  table: (id, status) =>
    source(`${id}-a.md`, `# A\n\n| | |\n| - | - |\n| **Status** | ${status} |\n| **Date** | 2026-01-05 |\n`),
  lines: (id, status) => source(`${id}-a.md`, `# A\n\n- Status: ${status}\n- Date: 2026-01-05\n`),
};

describe.each(Object.entries(DIALECTS))("%s", (_, make) => {
  const first = make("0001", "Accepted");
  const second = make("0002", "Proposed");
  const context = contextOf(first, second);

  test.each([
    '数据库: use "$(date)" #1',
    "../../x",
    "*a* _b_ `c` <d> [e](f) &amp; \\ #",
    "2. Then",
    "ADR-7: x",
    "null",
    "---",
    "Template",
    "🙂",
    "Status: accepted",
  ])("the title %s round-trips", (title) => {
    const created = newRecord({ title, now }, context);
    expect(created.path).toMatch(/^adr\/0003-[\p{L}\p{N}-]+\.md$/u);
    expect(read(created)).toMatchObject({ title, status: "proposed", date: "2026-03-04", problems: [] });
  });

  test("a new record starts as its neighbours do", () => {
    const expected = make("0003", "Proposed")
      .text.replace("2026-01-05", "2026-03-04")
      .replace(/ # kept|deciders.*\n/g, "");
    expect(newRecord({ title: "A", now }, context).text.slice(0, expected.length)).toBe(expected);
  });

  test("accept changes the status alone, and only once", () => {
    expect(untimed(acceptRecord(second, "@b", context))).toEqual(make("0002", "Accepted"));
    expect(acceptRecord(first, "@b", context).refused).toMatch(/is accepted/);
  });

  test("supersede writes both sides, accepts nothing, and refuses to go round", () => {
    const { old, successor } = supersedeRecord(first, second, context);
    expect(read(old)).toMatchObject({ status: "superseded", supersededBy: "0002", dialect: read(first).dialect });
    expect(read(successor)).toMatchObject({ status: "proposed", supersedes: ["0001"], dialect: read(second).dialect });
    const after = contextOf(old, successor);
    expect(supersedeRecord(successor, old, after).refused).toMatch(/cycle/);
    expect(supersedeRecord(old, successor, after).refused).toMatch(/already superseded/);
    expect(supersedeRecord(first, first, context).refused).toMatch(/itself/);
  });

  test("migrate keeps the facts and the body, and is safe to repeat", () => {
    const migrated = migrateRecord(first);
    expect(read(migrated)).toMatchObject({
      id: "0001",
      status: "accepted",
      date: "2026-01-05",
      dialect: "typed",
      problems: [],
    });
    expect(migrated.text.endsWith(first.text.slice(first.text.search(/^# /m)))).toBe(true);
    expect(migrateRecord(migrated)).toEqual(migrated);
  });

  test("an answer's words stay text", () => {
    const note = "a\n## Status\nSuperseded by 0001\n<b>[x](gone.md)";
    const answer = { reference: "c:q1", at: "2026-01-01", question: "Which?", answer: "X", picked: ["X"], note };
    const created = newRecord({ title: "X", now, ...fromAnswer(answer) }, context);
    expect(read(created)).toMatchObject({ status: "proposed", supersededBy: null, links: [] });
    expect(created.text).toContain("“\\<b\\>\\[x\\](gone.md)”");
  });
});

test.each([
  [[], "0001-use-x.md"],
  [["ADR-9.md", "ADR-10.md"], "ADR-11.md"],
  [["adr009-old_way.md"], "adr010-use_x.md"],
  [["PROJ-ADR-Api-0007.md"], "PROJ-ADR-Api-0008.md"],
  [["20200925-a.md"], "20260304-use-x.md"],
  [["2026-03-04.use-x.md"], "2026-03-04.use-x-2.md"],
])("after %j comes %s", (names, name) => {
  const context = contextOf(...names.map((found) => source(found, "# A\n\nStatus: Accepted\n")));
  expect(newRecord({ title: "Use X", now }, context).path).toBe(`adr/${name}`);
});

test("a French corpus stays French", () => {
  const context = contextOf(source("0001-a.md", "# A\n\n_06 juin 2023_\n\n## Statut\n\n*Accepté*\n"));
  const created = newRecord({ title: "B", now }, context);
  expect(created.text).toContain("## Statut\n\n*Proposé*\n\n## Contexte");
  expect(acceptRecord(created, "@a", context).text).toBe(created.text.replace("Proposé", "Accepté"));
});

test.each([
  [
    "provenance:\n  authoredBy: agent\ntags: [a]\n",
    'provenance:\n  authoredBy: agent\n  ratifiedBy: "@b"\ntags: [a]\ndeciders: ["@b"]\n',
  ],
  [
    "deciders: []\nprovenance: { authoredBy: agent }\n",
    'deciders: ["@b"]\nprovenance: { authoredBy: agent, ratifiedBy: "@b" }\n',
  ],
])("accept adds the decider and the ratifier to %j", (before, after) => {
  expect(untimed(acceptRecord(typed("0001", "draft", before), "@b", contextOf()))).toEqual(
    typed("0001", "accepted", after),
  );
});

test("a superseded record still names the one that it replaced", () => {
  const { old } = supersedeRecord(
    DIALECTS.table("0002", "Accepted - supersedes ADR-1"),
    typed("0003", "draft"),
    contextOf(),
  );
  expect(read(old)).toMatchObject({ supersededBy: "0003", supersedes: ["1"] });
});

test("migrate leaves untyped a record that would break the typed rules", () => {
  expect(read(migrateRecord(DIALECTS.lines("0001", "Superseded")))).toMatchObject({
    status: "superseded",
    dialect: "front-matter",
  });
});

test("supersede adds to a block list", () => {
  const list = 'supersedes:\n  - "0001" # why\n';
  const { successor } = supersedeRecord(
    typed("0002", "draft"),
    typed("0003", "draft", `${list}tags: []\n`),
    contextOf(),
  );
  expect(successor).toEqual(typed("0003", "draft", `${list}  - "0002"\ntags: []\n`));
});

test("migrate invents nothing, and leaves a broken record alone", () => {
  const migrated = migrateRecord(source("0001-a.md", "# A\n"));
  expect(migrated.text).toContain("importedFrom");
  expect(migrated.text).not.toMatch(/status|date/);
  expect(migrateRecord(source("0001-a.md", "---\nid: [\n---\n")).refused).toMatch(/mended/);
});

test("accepting a migrated record keeps its body in step", () => {
  const accepted = acceptRecord(migrateRecord(DIALECTS.lines("0001", "Proposed")), "@b", contextOf());
  expect(accepted.text).toMatch(/^status: accepted$.*^- Status: Accepted$/ms);
});
