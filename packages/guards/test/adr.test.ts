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
    ["npx askfirst adr accept --by me 2", "2"],
  ])("is refused through `%s`", (command, id) => refused(governed().shell(command), new RegExp(`\\[adr\\.${id}\\]`)));

  it("is opened by the refusal's own question, for that record alone and however its id is spelled", async () => {
    const s = governed();
    const [asked] = questionsIn(await refused(accept(s), /adr\.0002/));
    await s.ask(asked.question, asked.options, "Yes");
    await passes(accept(s));
    await passes(s.shell("askfirst adr accept ADR-2"));
    await refused(s.shell("askfirst adr accept 5"), /adr\.5/);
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
