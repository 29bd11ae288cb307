import { fileURLToPath } from "node:url";
import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { asking, bash, outcomes } from "../support/play.js";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/askfirst.cjs", import.meta.url));
const PROPOSAL = "docs/adr/0003-queue.md";

const record = (id, title, status) =>
  `---\nid: "${id}"\ntitle: ${title}\nstatus: ${status}\ndate: 2026-01-05\ndeciders: ["@owner"]\naffects:\n  - type: path\n    pattern: "srv/**"\n---\n`;

const withRecords = () =>
  installed({
    "askfirst.json": { adr: {} },
    "docs/adr/0001-layers.md": record("0001", "Thin layers", "accepted"),
    "docs/adr/0002-orm.md": record("0002", "Adopt an ORM", "rejected"),
    [PROPOSAL]: record("0003", "Add a queue", "proposed"),
  });

test("Claude Code's model hears of the records once, when it first writes a governed path", async () => {
  const repository = withRecords();
  const write = (file) => [{ tool: "Write", input: { file_path: repository.path(file), content: "x\n" } }];
  const run = await runClaude(repository, { turns: ["lib/a.ts", "srv/a.ts", "srv/b.ts"].map(write) });

  expect(outcomes(run)).toEqual(["Write ran", "Write ran", "Write ran"]);
  const seen = run.requests.filter(({ tools }) => tools?.length).map(({ messages }) => JSON.stringify(messages));
  for (const title of ["Thin layers", "Adopt an ORM"]) {
    expect(seen.map((text) => text.split(title).length - 1)).toEqual([0, 0, 1, 1]);
  }
});

test("in Claude Code, a record is accepted only after the person's yes, by any route", async () => {
  const repository = withRecords();
  const file_path = repository.path(PROPOSAL);
  const edit = { tool: "Edit", input: { file_path, old_string: "status: proposed", new_string: "status: accepted" } };
  const sed = bash(`sed -i.bak s/proposed/accepted/ ${PROPOSAL}`);
  const accept = bash(`node '${CLI}' adr accept 3`);
  const ask = (question) => asking(`[adr.0003] ${question}`, ["Yes [approve]", "No"]);
  const moves = [{ tool: "Read", input: { file_path } }, edit, sed, accept, ask("Accept?"), edit, ask("Now?"), edit];
  const run = await runClaude(repository, {
    person: { "[adr.0003] Accept?": "No", "[adr.0003] Now?": "Yes [approve]" },
    turns: moves.map((block) => [block]),
  });

  expect(outcomes(run)).toEqual([
    "Read ran",
    "Edit refused",
    "Bash refused",
    "Bash refused",
    "AskUserQuestion ran",
    "Edit refused",
    "AskUserQuestion ran",
    "Edit ran",
  ]);
  for (const { text } of run.results.filter(({ failed }) => failed)) expect(text).toContain("askfirst (adr)");
  expect(repository.read(PROPOSAL)).toContain("status: accepted");
});
