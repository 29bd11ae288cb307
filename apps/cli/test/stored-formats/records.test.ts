import { rmSync } from "node:fs";
import { join } from "node:path";
import { readJournal } from "@askfirst/decisions";
import { currentPause, journalPath, loadPolicy, openQuestions } from "@askfirst/guards";
import { diskState, readLog } from "@askfirst/hooks";
import { findBacklogItem, parseLedger } from "@askfirst/ledger";
import { askfirst, LEDGER, POINTS } from "@askfirst/test-kit";
import { answerFiles, statesIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { thaw } from "./thaw.js";

/** Where the first release kept it. */
const STATE = ".askfirst/state";
const PASS = { decision: "pass", text: "", notice: "" };
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function underTodaysHook() {
  const s = thaw("first-release");
  rmSync(join(s.root, STATE, "pause.json"));
  expect(askfirst(s, ["update"]).status).toBe(0);
  s.commit();
  s.lines.leaf = linesOf(s.read(s.transcript)).at(-1).uuid;
  return s;
}

test("the config, the points, the ledger and the backlog are read whole", async () => {
  const s = thaw("first-release");
  const { points } = JSON.parse(s.read(POINTS));
  expect(await loadPolicy(s.root)).toMatchObject({ config: JSON.parse(s.read("askfirst.json")), faults: [] });
  expect(JSON.parse(askfirst(s, ["points", "list", "--json"]).stdout).points).toMatchObject(
    points.map(({ id, asks }) => ({ id, asks })),
  );
  const signed = { answeredBy: "Owner", when: "2026-12-25" };
  expect(parseLedger(s.read(LEDGER))).toMatchObject({
    rows: [
      { point: "db.engine", state: "human", ...signed, landedIn: "db/schema.sql" },
      { point: "product.personas", state: "provisional", ...signed, backlog: "ASK-product.personas" },
      { point: "spec.scope", state: "human", ...signed },
      { point: "api.style", state: "pending" },
      { point: "ui.theme", state: "pending" },
    ],
  });
  expect(findBacklogItem(s.read("backlog.md"), "ASK-product.personas")).toEqual({ line: 5 });
  expect(askfirst(s, ["points", "harvest"]).stdout).toContain("Already there: 2.");
});

test("the journal, the log, the open questions and the pause are read whole", () => {
  const s = thaw("first-release");
  const journal = journalPath(s.root, s.id);
  const state = diskState(join(s.root, STATE));
  expect(readJournal(journal).map((entry) => ({ version: 1, ...entry }))).toEqual(linesOf(s.read(journal)));
  expect(readLog(s.root)).toEqual(linesOf(s.read(`${STATE}/log.jsonl`)));
  expect(openQuestions(state).map((open) => ({ version: 1, ...open, open: true }))).toEqual(
    linesOf(s.read(`${STATE}/open.jsonl`)),
  );
  const { until } = JSON.parse(s.read(`${STATE}/pause.json`));
  expect(currentPause(state, Date.parse(until) - 1)).toEqual({ until, by: "Owner" });
});

test("committed answers open their gates, and a revoked row does not", async () => {
  const s = underTodaysHook();
  s.put({
    [LEDGER]: s.read(LEDGER).replace("`api.style` | pending | - | -", "`api.style` | human | Owner | 2026-12-25"),
  });
  s.commit();
  const later = s.next();
  const files = ["db/a.sql", "docs/personas.md", "specs/export.md", "specs/other.md", "api/a.ts", "ui/a.css"];
  const decisions = [];
  for (const file of files) decisions.push((await later.write(file)).decision);
  expect(decisions).toEqual(["pass", "pass", "pass", "deny", "deny", "deny"]);
});

test("the conversation goes on: nothing is recorded twice, and a rewind takes its records back", async () => {
  const s = underTodaysHook();
  const journal = s.read(journalPath(s.root, s.id));
  expect([await s.stop(), await s.attempt("Agent", { prompt: "Export it." })]).toEqual([PASS, PASS]);
  // The first release kept the words of few answers. Those of the others are added, and no file changes.
  expect(
    s
      .git("status", "--porcelain")
      .replace(/\.\w+\.json/g, "")
      .trim()
      .split("\n"),
  ).toEqual(["api.style", "db.engine", "product.personas"].map((id) => `?? .askfirst/answers/${id}`));
  expect(s.read(journalPath(s.root, s.id))).toBe(journal);
  expect((await s.write("api/a.ts")).text).toContain("revoked their answer");
  expect((await s.start("resume")).text).toMatch(/SQLite.*for staging only.*Anything but CSV.*Use WAL mode/s);
  s.lines.leaf = linesOf(s.read(s.transcript))[0].uuid;
  s.say("Start again.");
  await s.stop();
  s.commit();
  expect([statesIn(s).filter((row) => !row.endsWith("pending")), answerFiles(s)]).toEqual([[], []]);
});

test("a handoff still makes its record", () => {
  const s = thaw("first-release");
  const drafted = askfirst(s, ["adr", "draft", "--from", "handoff.json"]);
  expect(drafted.stderr).toBe("");
  expect(s.read(drafted.stdout.trim())).toMatch(/Use Redis for the queue.*queue\/notes\.md:1.*Kafka.*queue\/\*\*/s);
});
