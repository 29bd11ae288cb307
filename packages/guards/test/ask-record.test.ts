import { openQuestions } from "@askfirst/guards";
import { diskState, stateFolder } from "@askfirst/hooks";
import { findBacklogItem, parseLedger } from "@askfirst/ledger";
import { LEDGER } from "@askfirst/test-kit";
import { answer, ledgerWith, NOW, passes, rowOf, STUB, SUGGEST, stage } from "@askfirst/test-kit/conversations";
import { expect, it } from "vitest";

it("fills the row by the end of the turn, and changes no other line", async () => {
  const s = stage();
  await answer(s, "product.personas", NOW);
  await passes(s.write("docs/personas.md"));
  s.put({ "docs/personas.md": "Nurses\n" });
  await passes(s.stop());
  expect(rowOf(s, "product.personas")).toMatchObject({
    state: "human",
    answeredBy: "Owner",
    when: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    landedIn: "docs/personas.md",
  });
  expect(s.git("diff", "--numstat")).toBe(`1\t1\t${LEDGER}\n`);
});

it("adds one backlog row for a suggestion, however often it runs", async () => {
  const s = stage({ "docs/backlog.md": "| id | intent |\n|---|---|\n| BL-1 | Ship |\n" });
  await answer(s, "product.personas", SUGGEST);
  await s.stop();
  await answer(s, "product.personas", SUGGEST);
  await s.stop();
  const { state, backlog } = rowOf(s, "product.personas");
  expect([state, findBacklogItem(s.read("docs/backlog.md"), backlog)]).toEqual(["provisional", { line: 4 }]);
  expect(s.read("docs/backlog.md").trim().split("\n")).toHaveLength(4);
  expect(s.read("backlog.md")).toBeUndefined();
});

it("takes a tracker URL in the person's note for the backlog row", async () => {
  const s = stage();
  await answer(s, "product.personas", SUGGEST, { note: "See https://tracker.example/12." });
  await s.stop();
  expect([rowOf(s, "product.personas").backlog, s.read("backlog.md")]).toEqual([
    "https://tracker.example/12",
    undefined,
  ]);
});

it("records neither a hook's answer nor a state that the point forbids", async () => {
  const s = stage();
  await answer(s, "product.personas", NOW, { byHook: true });
  await answer(s, "product.intent", STUB);
  await s.stop();
  expect(s.git("status", "--porcelain")).toBe("");
});

it("takes the row back when its answer is rewound", async () => {
  const s = stage();
  const rewind = s.checkpoint();
  await answer(s, "product.personas", NOW);
  await s.stop();
  expect(rowOf(s, "product.personas").state).toBe("human");
  rewind();
  await s.stop();
  expect(s.read(LEDGER)).toBe(ledgerWith());
});

it("leaves alone a row that the person has since edited", async () => {
  const s = stage();
  await answer(s, "product.personas", NOW);
  await s.stop();
  s.put({ [LEDGER]: ledgerWith({ "product.personas": "absent" }) });
  await s.stop();
  expect(rowOf(s, "product.personas").state).toBe("absent");
});

it("changes a work point's row only when its state changes", async () => {
  const s = stage({ [LEDGER]: ledgerWith({ "spec.scope": "human" }) });
  await answer(s, "spec.scope", NOW);
  await s.stop();
  expect(s.git("diff")).toBe("");
  await answer(s, "spec.scope", STUB);
  await s.stop();
  expect(rowOf(s, "spec.scope").state).toBe("absent");
});

it("catches up at the next prompt after an interrupted turn", async () => {
  const s = stage();
  await answer(s, "db.engine", "SQLite");
  await passes(s.fire("UserPromptSubmit", { prompt: "Go on" }));
  expect(rowOf(s, "db.engine").state).toBe("human");
});

it.each([
  [true, [expect.objectContaining({ question: "Which | port?", led: "80", chosen: "8080" })]],
  [false, []],
])("copies undeclared questions when harvest is %s", async (harvest, rows) => {
  const s = stage({ "askfirst.json": { ask: { harvest } } });
  await s.ask("Which | port?", ["80", "8080"], "8080");
  await answer(s, "db.engine", "SQLite");
  await s.stop();
  expect(parseLedger(s.read(LEDGER)).undeclared).toEqual(rows);
});

it("keeps a refused question open until it is answered", async () => {
  const s = stage();
  const open = () => openQuestions(diskState(stateFolder(s.root))).map(({ point }) => point);
  await s.write("docs/personas.md");
  await s.stop();
  expect(open()).toEqual(["product.personas"]);
  await answer(s, "product.personas", NOW);
  await s.stop();
  expect(open()).toEqual([]);
});
