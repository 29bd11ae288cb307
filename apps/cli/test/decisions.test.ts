import { installed, POINTS } from "@askfirst/test-kit";
import { conversationIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

async function answered() {
  const repo = installed({
    "askfirst.json": { ask: {}, decisions: {} },
    [POINTS]: { points: [{ id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] }] },
  });
  const session = conversationIn(repo);
  await session.ask("[db.engine] Which database?", ["SQLite", "Postgres"], "SQLite", { note: "for staging" });
  await session.ask("Which port?", ["80", "443"], `8080, with ghp_${"a1B2".repeat(9)}`);
  await session.stop();
  const listed = (...args) => JSON.parse(repo.askfirst("decisions", ...args, "--json").stdout).decisions;
  const mayWrite = async (by) => (await by.write(repo.path("db/a.sql"))).decision === "pass";
  return { repo, session, listed, mayWrite };
}

test("lists, searches and shows, with choice, typed text and note apart", async () => {
  const { repo, session, listed } = await answered();
  expect(listed()).toMatchObject([
    { id: "q1", source: "code", picked: ["SQLite"], note: "for staging" },
    { id: "q2", picked: [], typed: "8080, with [redacted]" },
  ]);
  expect(listed("search", "STAGING").map(({ id }) => id)).toEqual(["q1"]);
  expect(repo.askfirst("decisions", "show", `${session.id.slice(0, 8)}:q1`).stdout).toMatch(
    /Picked +SQLite\n +Note +for staging/,
  );
  expect(repo.askfirst("decisions", "show", "q9").status).toBe(1);
});

test("the agent's own decision has to cite an answer, and is never the person's", async () => {
  const { repo, session, listed } = await answered();
  const add = (...args) => repo.askfirst("decisions", "add", "Use WAL mode", ...args).status;
  expect([add(), add("--cites", "q7"), add("--cites", "q1")]).toEqual([2, 1, 0]);
  expect(listed().at(-1)).toMatchObject({ id: "m1", source: "model", cites: ["q1"] });
  expect((await session.compact()).text).toContain('The agent itself decided "Use WAL mode"');
});

test("revoke resets the row and closes the gate, though the row was committed, until it is answered again", async () => {
  const { repo, session, listed, mayWrite } = await answered();
  repo.commit();
  expect(await mayWrite(conversationIn(repo))).toBe(true);
  expect(repo.askfirst("decisions", "revoke", "q1").status).toBe(0);
  await session.stop();
  expect(repo.read("docs/adoption-provenance.md")).toMatch(/db\.engine` \| pending/);
  expect([await mayWrite(session), await mayWrite(conversationIn(repo))]).toEqual([false, false]);
  expect([listed().map(({ id }) => id), (await session.compact()).text.includes("SQLite")]).toEqual([["q2"], false]);
  await session.ask("[db.engine] Which database?", ["SQLite", "Postgres"], "Postgres");
  expect(await mayWrite(session)).toBe(true);
});
