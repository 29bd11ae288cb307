// @module-tag slow
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { POINTS } from "@askfirst/test-kit";
import { passes, points, questionsIn, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const record = (id, status, pattern = "src/**") =>
  `---\nid: "${id}"\ntitle: Choice ${id}\nstatus: ${status}\ndeciders: ["@owner"]\naffects:\n  - type: path\n    pattern: "${pattern}"\n---\n\n# Choice ${id}\n`;
const corpus = {
  "askfirst.json": { adr: {} },
  "docs/adr/0001-layers.md": record("0001", "accepted"),
  "docs/adr/0002-queue.md": record("0002", "proposed"),
  "docs/adr/0003-soap.md": record("0003", "rejected"),
  "docs/adr/0004-sql.md": "# 4. Plain SQL\n\n## Status\n\nAccepted\n",
  "docs/adr/0005-cache.md": "# 5. Cache\n\n## Statut\n\nProposé\n",
};
const governed = (files = {}) => stage({ ...corpus, ...files });
const accept = (s) => s.edit("docs/adr/0002-queue.md", "proposed", "accepted");

describe("governing records", () => {
  it("are named once to each agent, with the rejected ones and without proposals", async () => {
    const s = governed();
    await passes(s.write("lib/a.ts"));
    const { text } = await s.shell("mkdir src; echo x > src/a.ts");
    expect(text).toMatch(/Accepted: 0001.*\n- Rejected, so do not try it again: 0003/);
    expect(text).not.toContain("0002");
    await passes(s.write("src/b.ts"));
    for (const other of [s.worker(), s.next()]) expect((await other.write("src/b.ts")).text).toContain("Choice 0001");
  });

  it("are found through a marker in the file", async () => {
    const s = governed({ "tools/query.ts": "// @adr 4\nold\n" });
    expect((await s.edit("tools/query.ts", "old", "new")).text).toContain("Plain SQL");
  });

  it("are not spent on a refused call", async () => {
    const s = governed({
      "askfirst.json": { adr: {}, ask: {} },
      [POINTS]: { points: [{ ...points[1], gate_globs: ["src/gated.ts"] }] },
    });
    await refused(s.write("src/gated.ts"), /product\.intent/);
    expect((await s.write("src/a.ts")).text).toContain("Choice 0001");
  });

  it.each([0, 40])("follow an edit of a record, among %i others", async (count) => {
    const others = Array.from({ length: count }, (_, n) => [
      `docs/adr/1${n}0-x.md`,
      record(`1${n}0`, "accepted", `area${n}/**`),
    ]);
    const s = governed(Object.fromEntries(others));
    await passes(s.write("lib/a.ts"));
    s.put({ "docs/adr/0001-layers.md": record("0001", "accepted", "**/*.ts") });
    expect((await s.write("lib/a.ts")).text).toContain("Choice 0001");
  });
});

describe("accepting", () => {
  it.each([
    ["sed -i s/proposed/accepted/ docs/adr/0002-queue.md", "0002"],
    ["sed -i s/Proposé/Accepté/ docs/adr/0005-cache.md", "0005"],
    ["printf '# 6. New\\n\\nStatus: Approved\\n' > docs/adr/0006-new.md", "0006"],
    ["npx askfirst adr accept --by me 2", "0002"],
  ])("is refused through `%s`", (command, id) => refused(governed().shell(command), new RegExp(`\\[adr\\.${id}\\]`)));

  it("is opened by the refusal's own question, for that record alone and however its id is spelled", async () => {
    const s = governed();
    const [asked] = questionsIn(await refused(accept(s), /adr\.0002/));
    await s.ask(asked.question, asked.options, "Yes");
    await passes(accept(s));
    await passes(s.shell("askfirst adr accept ADR-2"));
    await refused(s.shell("askfirst adr accept 5"), /adr\.0005.*Cache/);
    await s.ask(asked.question, asked.options, "No");
    await refused(accept(s), /do not ask again/);
  });

  it("is not editing, moving or restoring a record that stands accepted, or proposing one", async () => {
    const s = governed();
    await passes(s.edit("docs/adr/0001-layers.md", "# Choice", "# The choice"));
    await passes(s.shell("git mv docs/adr/0004-sql.md docs/adr/0004-plain-sql.md"));
    await passes(s.write("docs/adr/0006-new.md", record("0006", "proposed")));
    await passes(s.write("docs/adr/README.md", "Status: accepted\n"));
  });

  it("is reported when a script does it", async () => {
    const s = governed({ "run.sh": "sed -i s/proposed/accepted/ docs/adr/0002-queue.md" });
    expect((await s.run("sh run.sh")).notice).toMatch(/\[adr\.0002\] became accepted/);
  });
});

describe("an accepted decision", () => {
  const SQL = "docs/adr/0004-sql.md";
  const text =
    "# 4. Plain SQL\n\n## Status\n\nAccepted\n\n## Context\n\nIt is slow.\n\n## Decision\n\n- We use *plain* SQL, see [the guide](a.md).\n\n### Consequences\n\nMore typing.\n";
  const decided = (files = {}) => governed({ [SQL]: text, ...files });
  const rewritten = (from, to) => decided().write(SQL, text.replace(from, to));

  it.each([
    ["*plain* SQL", "an ORM"],
    ["*plain* SQL", "~~plain SQL~~"],
    ["(a.md).", "(a.md).\n- Except for reports."],
    ["## Decision", "## Notes"],
    ["Accepted", "Proposed"],
    ["Accepted", "Deprecated"],
    [/[\s\S]*/, ""],
  ])("is held when %s becomes %j", (from, to) => refused(rewritten(from, to), /\[adr\.0004\] Change.*Plain SQL/));

  it.each([
    ["- We use *plain* SQL,", "* We use _plain_\n  SQL,"],
    [/\n/g, "\r\n"],
    ["a.md", "docs/b.md"],
    ["## Decision", "## Decision outcome"],
    ["It is slow.", "It was slow."],
    ["More typing.", "Less magic.\n\n## Notes\n\nSee the wiki."],
    ["Accepted", "Superseded by ADR-0002"],
    ["Accepted", "Accepted\n\nSuperseded in part by ADR-0002"],
    [/^/, '---\naffects: ["db/**"]\n---\n'],
  ])("is not held when %s becomes %j", async (from, to) =>
    expect((await rewritten(from, to)).decision).not.toBe("deny"),
  );

  it.each([
    [`sed -i s/plain/no/ ${SQL}`, "Change"],
    [`date > ${SQL}`, "Change"],
    [`cp docs/adr/0005-cache.md ${SQL}`, "Change"],
    [`mv docs/adr/0001-layers.md ${SQL}`, "Change"],
    [`rm ${SQL}`, "Delete"],
    [`git rm ${SQL}`, "Delete"],
    ["rm -r docs", "Delete"],
    [`mv ${SQL} ${SQL}.bak`, "Delete"],
    [`mv ${SQL} ../0004-sql.md`, "Delete"],
    [`mv ${SQL} docs/adr/0004-b.md && rm docs/adr/0004-b.md`, "Delete"],
  ])("is held against `%s`", (command, verb) =>
    refused(decided().shell(command), new RegExp(`\\[adr\\.0004\\] ${verb}`)),
  );

  it.each([
    `mkdir docs/adr/db && mv ${SQL} docs/adr/db/`,
    "git mv docs/adr docs/records",
    `cp ${SQL} docs/adr/0004-b.md && rm ${SQL}`,
    `echo 'See the wiki.' >> ${SQL}`,
    `sed -i s/slow/fast/ ${SQL}`,
    `npx prettier --write ${SQL}`,
    `git checkout -- ${SQL}`,
    "askfirst adr supersede 4 2",
    "rm docs/adr/0002-queue.md docs/adr/0003-soap.md",
  ])("is not held against `%s`", (command) => passes(decided().shell(command)));

  it("may be moved in two calls, and not changed in two", async () => {
    const s = decided();
    await passes(s.write("docs/adr/0004-b.md", text));
    s.put({ "docs/adr/0004-b.md": text });
    await passes(s.shell(`rm ${SQL}`));
    s.put({ [SQL]: text.replace("Accepted", "Superseded by ADR-0002") });
    await refused(s.edit(SQL, "plain", "no"), /Change/);
  });

  it("without a decision section, may be added to and not reworded", async () => {
    const s = decided({ [SQL]: "# 4. SQL\n\nStatus: Accepted\n\nNo ORM.\n" });
    await passes(s.edit(SQL, "No ORM.", "No ORM.\n\nSee the wiki."));
    await passes(s.edit(SQL, "Accepted", "Superseded by 2"));
    await refused(s.edit(SQL, "No ORM", "An ORM"), /Change/);
  });

  it("is opened for the act and the record that the question listed", async () => {
    const s = decided({ "docs/adr/web/0004-sql.md": text });
    const [asked] = questionsIn(await refused(s.edit(SQL, "plain", "no"), /Change/));
    await s.ask(asked.question, asked.options, "Yes");
    await passes(s.edit(SQL, "plain", "no"));
    await refused(s.shell(`rm ${SQL}`), /Delete/);
    await refused(s.edit("docs/adr/web/0004-sql.md", "plain", "no"), /Change/);
  });

  it("is not opened by a yes to accepting it, in the agent's own words", async () => {
    const s = decided();
    await s.ask("[adr.4] Accept this?", ["Yes [approve]", "No"], "Yes [approve]");
    await refused(s.edit(SQL, "plain", "no"), /Change/);
    await s.ask("[adr.4] May I change it?", ["Yes [approve]", "No"], "Yes [approve]");
    await passes(s.edit(SQL, "plain", "no"));
  });

  it.each([
    [`sed -i s/plain/no/ ${SQL}`, /\[adr\.0004\] had its decision changed/],
    ["rm -r docs/adr", /\[adr\.0004\] was deleted/],
    [`mv ${SQL} docs/adr/0004-b.md`, /^$/],
  ])("is watched when a script runs `%s`", async (script, notice) =>
    expect((await decided({ "run.sh": script }).run("sh run.sh")).notice ?? "").toMatch(notice),
  );
});

it("a branch that decided otherwise may be checked out and merged", async () => {
  const s = governed();
  const steps = "git checkout -qb other && git rm -q docs/adr/0004-sql.md && git commit -qm Drop && git checkout -q -";
  execSync(steps, { cwd: s.root, env: s.env });
  for (const command of ["git checkout -q other", "git checkout -q -", "git merge -q other"]) {
    expect(JSON.stringify(await s.run(command))).not.toContain("adr.0004");
  }
  expect(existsSync(`${s.root}/docs/adr/0004-sql.md`)).toBe(false);
});

it("an open review holds an acceptance by edit, with no question", async () => {
  const s = governed({
    "docs/adr/0002-queue.md": record("0002", "proposed").replace("affects", "review:\n  quorum: 2\naffects"),
  });
  expect(await refused(accept(s), /quorum is 2/)).not.toContain("AskUserQuestion");
});

it("a manifest is governed within a pattern's range, and a marker of a superseded record is called stale", async () => {
  const s = governed({
    "docs/adr/0006-react.md": record("0006", "accepted", "react@>=19").replace("type: path", "type: package"),
    "docs/adr/0007-old.md": "# 7. Old\n\nStatus: Superseded by ADR-0006\n",
  });
  await passes(s.write("package.json", '{"dependencies":{"react":"^18"}}'));
  expect((await s.write("package.json", '{"dependencies":{"react":"^19"}}')).text).toContain("Choice 0006");
  expect((await s.write("lib/a.ts", "// @adr 7\n")).text).toMatch(/Superseded by 0006, so its marker/);
});
