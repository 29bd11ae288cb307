// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord } from "@askfirst/adr";
import { builtInGuards } from "@askfirst/guards";
import { createContext, hostNamed, judge } from "@askfirst/hooks";
import { damage, damaged, LEDGER, POINTS, RUNS, retyped } from "@askfirst/test-kit";
import { answer, ledgerWith, NOW, points, stage } from "@askfirst/test-kit/conversations";
import { openTranscript } from "@askfirst/transcript";
import fc from "fast-check";
import { expect, test } from "vitest";

const GATED = "db/schema.sql";
const held = async (attempt) => {
  const { decision, text } = await attempt;
  expect(decision).toBe("deny");
  expect(text).not.toMatch(/Cannot read prop|is not a function|is not iterable|call stack|Cannot convert/);
};

const PIECES = [...'|\n\r\\`*~[]<>#-:?{}",\0\ufeff\u00a0', "<!--", "-->", "```", "    ", "->", "<<<<<<< a\n", "\n\n"];
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9_999)), fc.nat(6), fc.constantFrom("", ...PIECES)), { maxLength: 6 });
const edited = (text, steps) =>
  steps.reduce((result, [at, cut, piece]) => {
    const start = at % (result.length + 1);
    return result.slice(0, start) + piece + result.slice(start + cut);
  }, text);

test.each([
  ["claude-code", "typed-answer"],
  ["codex", "direct"],
  ["gemini", "terminal"],
  ["copilot", "dialog"],
  ["pi", "tui.transcript"],
])("no damage to a transcript of %s makes up for a missing answer", async (name, file) => {
  const { root } = stage();
  const host = hostNamed(name);
  const transcript = join(root, "..", "damaged.jsonl");
  async function write(text) {
    writeFileSync(transcript, text);
    const call = { id: "write", tool: "write", input: {} };
    const effects = [{ kind: "write", path: GATED, content: "" }];
    const event = { kind: "write", conversation: "damaged", cwd: root, transcript, call, effects };
    const { decision, reason } = await judge(
      event,
      builtInGuards,
      createContext(host, event, { env: {}, dryRun: true }),
    );
    return { decision, text: reason };
  }
  const captured = readFileSync(new URL(`../../transcript/fixtures/${name}/${file}.jsonl`, import.meta.url), "utf8");
  let text = captured.replace(/Which database\?|First\?/g, "[db.engine] $&");
  expect(await write(text)).toEqual({ decision: "pass", text: "" });

  const firstAnswer = () => [...openTranscript(transcript).read()].find(({ answer }) => answer);
  for (let found = firstAnswer(); found; found = firstAnswer()) {
    const bytes = Buffer.from(text);
    text = `${bytes.subarray(0, found.offset)}${bytes.subarray(bytes.indexOf("\n", found.offset) + 1)}`;
    writeFileSync(transcript, text);
  }
  const property = fc.asyncProperty(damage, (steps) => held(write(damaged(text, steps))));
  await fc.assert(property, { numRuns: 25 * RUNS });
});

test("no damage turns a dismissed question, or the answer to another, into an answer", async () => {
  const s = stage();
  await answer(s, "db.engine");
  await answer(s, "product.intent", NOW);
  const text = readFileSync(s.transcript, "utf8");
  const property = fc.asyncProperty(damage, (steps) => {
    const later = s.next();
    writeFileSync(later.transcript, damaged(text, steps));
    return held(later.write(GATED));
  });
  await fc.assert(property, { numRuns: 40 * RUNS });
});

test("no damage to a committed ledger lends one point the answer of another", async () => {
  const s = stage();
  const table = ledgerWith({ "product.intent": "human", "spec.scope": "human" }).replace(/^[^|]*/, "");
  const property = fc.asyncProperty(edits, (steps) => {
    s.put({ [LEDGER]: edited(table, steps) });
    s.commit();
    return held(s.write(GATED));
  });
  await fc.assert(property, { numRuns: 30 * RUNS });
});

test("no work ledger lets a sub-agent start when nobody was asked", async () => {
  const s = stage({ "askfirst.json": { clarify: {} } });
  const text = "## Clarified\n- Q1: Which format? -> CSV\n- Branch: main\n\n- [ ] Export (Q1)\n";
  const property = fc.asyncProperty(edits, (steps) => {
    s.put({ ".workflow/LEDGER.md": edited(text, steps) });
    return held(s.attempt("Agent", { prompt: "Build." }));
  });
  await fc.assert(property, { numRuns: 60 * RUNS });
});

test("no spelling of a record that reads as accepted is written unasked", async () => {
  const s = stage({ "askfirst.json": { adr: {} } });
  const file = "docs/adr/0001-a.md";
  const texts = fc.constantFrom("---\nstatus: accepted\n---\n\n# A choice\n", "# A choice\n\n## Status\n\nAccepted\n");
  const property = fc.asyncProperty(texts, edits, async (text, steps) => {
    const content = edited(text, steps);
    // As it will be read back from the disk, which drops a BOM.
    const accepted = parseRecord(file, content.replace(/^\ufeff/, "")).status === "accepted";
    expect((await s.write(file, content)).decision).toBe(accepted ? "deny" : "pass");
  });
  await fc.assert(property, { numRuns: 60 * RUNS });
});

test("a points file that is cut short, or has a field of another type, opens no gate", async () => {
  const s = stage();
  const text = JSON.stringify({ points: [{ ...points[2], scope: "work", options: ["A"], gate_on: ["create"] }] });
  const values = fc.constantFrom(null, 0, true, "", {}, [null], [[]]);
  const broken = fc.oneof(
    fc.nat(text.length - 1).map((end) => text.slice(0, end)),
    fc.tuple(fc.nat(99), values).map(([at, value]) => retyped(text, at, value)),
  );
  const property = fc.asyncProperty(broken, (source) => {
    s.put({ [POINTS]: source });
    return held(s.write(GATED));
  });
  await fc.assert(property, { numRuns: 60 * RUNS });
});
