// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LEDGER, POINTS } from "@askfirst/test-kit";
import { answer, ledgerWith, passes, points, refused, SUGGEST, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const crlf = (text) => text.replaceAll("\n", "\r\n");
const FORMS = {
  "a BOM": (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(crlf(text)),
  "CR alone": (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "UTF-16 and CRLF": (text) => utf16(crlf(text)),
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
};
const json = (value) => JSON.stringify(value, null, 2);
const ANSWERED = ledgerWith({ "product.intent": "human" }).replace("Owner", "René");
const WORK = "# Work\n\n## Clarified\n\n- Q1: Which room? -> The café\n- Branch: A new branch\n";
const BACKLOG = "# Backlog\n\n- [ ] BL-1: Paint the café\n";
const RECORD = "docs/adr/0001-cafe.md";
const record = (status) =>
  `---\nstatus: ${status}\naffects:\n  - type: path\n    pattern: src/**\n---\n\n# Use the café\n`;

async function clarified(s) {
  await s.ask("Which room?", ["The café", "The hall"], "The café");
  await s.ask("Which branch?", ["This branch", "A new branch"], "A new branch");
  return s.attempt("Agent", { prompt: "Build." });
}

describe.each(Object.entries(FORMS))("files saved with %s", (form, save) => {
  const staged = () =>
    stage({
      "askfirst.json": save(json({ ask: {}, clarify: {}, adr: {} })),
      [POINTS]: save(json({ points })),
      [LEDGER]: save(ANSWERED),
      "backlog.md": save(BACKLOG),
      ".workflow/LEDGER.md": save(WORK),
      [RECORD]: save(record("accepté")),
    });

  test("are read like clean ones", async () => {
    const s = staged();
    await passes(s.write("docs/intent.md"));
    await refused(s.write("docs/personas.md"), /product\.personas/);
    await refused(s.write(LEDGER, ledgerWith({ "db.engine": "human" })), /no such answer/);
    expect((await s.write("src/a.ts")).text).toMatch(/Accepted.*Use the caf/);
    await passes(clarified(s));
  });

  test("keep their form when an answer is recorded", async () => {
    const s = staged();
    await answer(s, "product.personas", SUGGEST);
    await s.stop();
    for (const file of [LEDGER, "backlog.md"]) {
      const text = (form === "Latin-1" ? readFileSync(join(s.root, file), "latin1") : s.read(file)).replace(
        /\r\n?/g,
        "\n",
      );
      expect(text).toMatch(/ASK-product\.personas/);
      expect(text).toMatch(/René|café/);
      expect(readFileSync(join(s.root, file))).toEqual(save(text));
    }
  });
});

test("a ledger in capitals, with padding and a title right above its table, still counts", async () => {
  const table = "Who decided\n|  POINT  |  STATE  |\n| :-- | --: |\n|   product.intent   |   Human   |   \n";
  await passes(stage({ [LEDGER]: table }).write("docs/intent.md"));
});

test("no-break spaces hide no entry and no status", async () => {
  const pasted = (text) => text.replaceAll(" ", "\u00a0");
  const s = stage({ "askfirst.json": { clarify: {}, adr: {} }, ".workflow/LEDGER.md": pasted(WORK) });
  await passes(clarified(s));
  await refused(s.write(RECORD, pasted("# Use it\n\n## Status\n\nAccepted\n")), /only the person accepts.*Use.it/s);
});

test.each([" docs/adoption-provenance.md ", "docs//adoption-provenance.md", ".\\docs\\.\\adoption-provenance.md"])(
  "a ledger that the config names as %j is guarded",
  async (ledger) => {
    await refused(stage({ "askfirst.json": { ask: { ledger } } }).write(LEDGER, ANSWERED), /no such answer/);
  },
);
