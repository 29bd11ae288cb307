// @module-tag slow
import { LEDGER, POINTS } from "@askfirst/test-kit";
import { answer, ledgerWith, passes, points, refused, rowOf, SUGGEST, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const MIB = 1024 * 1024;
const PERSONAS = "docs/personas.md";
const ANSWERED = ledgerWith({ "product.personas": "human" });
/** Exactly `size` characters, filled up with a comment, which is quick to read. */
const filled = (text, size) => `${`${text}\n<!-- `.padEnd(size - 5, "x")} -->\n`;

describe("the provenance ledger", () => {
  test("at the limit, its committed answers count and its rows are checked", async () => {
    const s = stage({ [LEDGER]: filled(ANSWERED, 250_000) });
    await passes(s.write(PERSONAS));
    await refused(s.edit(LEDGER, "intent` | pending", "intent` | human"), /no such answer/);
  });

  test("no row gets in by making it too long to read", async () => {
    await refused(stage().write(LEDGER, filled(ANSWERED, 250_001)), /provenance\.md.*250,000 characters\. Move/);
  });

  test("past the limit it names itself, and the person may approve a shorter one", async () => {
    const s = stage({ [LEDGER]: filled(ANSWERED, 250_001) });
    await refused(s.write(PERSONAS), /provenance\.md has to be mended and committed.*250,000 characters\. Move/);
    await passes(s.write("src/free.ts"));
    expect(await s.write(LEDGER, ANSWERED)).toMatchObject({ decision: "ask", text: expect.stringMatching(/shortens/) });
    s.put({ [LEDGER]: ANSWERED });
    s.commit();
    await passes(s.write(PERSONAS));
  });

  test("an answer that would take it past the limit is not written", async () => {
    const full = filled(ledgerWith(), 250_000);
    const s = stage({ [LEDGER]: full });
    await answer(s, "product.personas", "Night nurses");
    expect((await s.stop()).notice).toMatch(/provenance\.md yet: The ledger would be over the limit/);
    expect(s.read(LEDGER)).toBe(full);
    await passes(s.write(PERSONAS));
  });
});

test("a backlog past the limit is named, and the answer is recorded once it is mended", async () => {
  const s = stage({ "backlog.md": filled("- [ ] BL-1: One\n", 500_001) });
  await answer(s, "product.personas", SUGGEST);
  expect((await s.stop()).notice).toMatch(/backlog\.md: The backlog is over the limit of 500,000 characters\. Move/);
  await passes(s.write("backlog.md"));
  s.put({ "backlog.md": filled("- [ ] BL-1: One\n", 499_000) });
  await s.stop();
  expect(rowOf(s, "product.personas").backlog).toBe("ASK-product.personas");
});

test("a work ledger counts up to the limit, and may be edited past it", async () => {
  const file = ".workflow/LEDGER.md";
  const text = "## Clarified\n- Q1: Which format? -> CSV\n- Branch: A new branch\n";
  const s = stage({ "askfirst.json": { clarify: { gate: ["edit"] } }, [file]: filled(text, 250_000) });
  await s.ask("Which format?", ["CSV", "JSON"], "CSV");
  await s.ask("Which branch?", ["This branch", "A new branch"], "A new branch");
  await passes(s.write("a.ts"));
  s.put({ [file]: filled(text, 250_001) });
  await refused(s.write("a.ts"), /LEDGER\.md.*250,000 characters.*-archive\.md/s);
  await passes(s.write(file, text));
});

test("a record is read up to the limit, and refused past it", async () => {
  const s = stage({ "askfirst.json": { adr: {} } });
  const write = (status, size) => s.write("docs/adr/0001-a.md", filled(`# A\n\nStatus: ${status}\n`, size));
  await passes(write("Proposed", 2 * MIB));
  await refused(write("Accepted", 2 * MIB), /only the person accepts/);
  await refused(write("Accepted", 2 * MIB + 1), /0001-a\.md.*limit of 2 MiB\. Move/);
});

test.each([
  ["askfirst.json", { ask: {} }],
  [POINTS, { points }],
])("%s is read up to the limit, and can be mended past it", async (file, value) => {
  const s = stage({ [file]: JSON.stringify(value).padEnd(4 * MIB) });
  await passes(s.write("a.ts"));
  await refused(s.write(PERSONAS), /product\.personas/);
  s.put({ [file]: JSON.stringify(value).padEnd(4 * MIB + 1) });
  expect(await refused(s.write("a.ts"), /limit of 4 MiB\. Shorten it/)).toContain(file);
  expect((await s.write(file, JSON.stringify(value))).decision).toBe("ask");
});

test("a command is read up to the limit, and refused past it", async () => {
  const s = stage();
  const command = (file, size) => `${`cat > ${file} <<'E'\n`.padEnd(size - 2, "word\n")}\nE`;
  await passes(s.shell(command("a.txt", 500_000)));
  await refused(s.shell(command(PERSONAS, 500_000)), /product\.personas/);
  await refused(s.shell(command(PERSONAS, 500_001)), /limit of 500,000 characters.*split it/s);
});

test("gate_content counts the changed part of a file, however long the file is", async () => {
  const point = { id: "db.drop", asks: "Drop it?", gate_globs: ["*.sql"], gate_content: { adds: "DROP" } };
  const rows = (size) => `${"-".repeat(999)}\n`.repeat(size / 1000);
  const s = stage({ [POINTS]: { points: [point] }, "dump.sql": `${rows(3e6)}middle\n${rows(3e6)}` });
  await passes(s.edit("dump.sql", "middle", "SELECT"));
  await refused(s.edit("dump.sql", "middle", "DROP"), /Drop it\?/);
  await passes(s.shell("rm dump.sql"));
  await refused(s.write("new.sql", `${rows(3_999_000)}DROP`), /Drop it\?/);
  await refused(s.write("new.sql", rows(4_001_000)), /new\.sql.*4,000,000 changed characters.*"!new\.sql"/);
});

test("a call over the payload limit is refused", async () => {
  await refused(stage().write("a.txt", "x".repeat(64 * MIB)), /over 64 MiB; make it in parts/);
});
