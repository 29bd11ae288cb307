import { installed, POINTS } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const LEDGER = "docs/adoption-provenance.md";
const point = { id: "db.engine", asks: "Which?", required: true, gate_globs: ["db/**"] };
const padding = "filler ".repeat(80_000);

test("status and check name an oversized ledger, and nothing that follows from it", () => {
  const repo = installed({ [POINTS]: { points: [point] } });
  repo.put(LEDGER, `${repo.read(LEDGER)}\n${padding}`);
  expect(repo.askfirst("status")).toMatchObject({ status: 2, stderr: expect.stringMatching(/provenance.*250,000/) });
  const { findings } = JSON.parse(repo.askfirst("check", "--json").stdout);
  expect(findings.filter(({ rule }) => rule === "ledger").map(({ message }) => message)).toEqual([
    expect.stringContaining("250,000"),
  ]);
});

test("check names an oversized backlog", () => {
  const repo = installed({ [POINTS]: { points: [point] }, "backlog.md": padding });
  repo.put(LEDGER, repo.read(LEDGER).replace("pending | - | - | - | -", "provisional | A | 2026-01-01 | - | BL-1"));
  const { status, stdout } = repo.askfirst("check");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/backlog\.md cannot be read.*500,000/)]);
});
