// @module-tag slow
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { answerFilesIn } from "@askfirst/answers";
import { setPause } from "@askfirst/guards";
import { readLog, stateFolder } from "@askfirst/hooks";
import { createLedger, setRow } from "@askfirst/ledger";
import { LEDGER } from "@askfirst/test-kit";
import {
  choose,
  passes,
  refused,
  revokeIn,
  rowOf,
  secondWorktree,
  settle,
  twoChoices,
  wordsIn,
} from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const RECORDED = [["human Postgres"], "human"];
const records = (s) => [wordsIn(s.root), rowOf(s, "db.engine").state];
const gits = (s, commands) => commands.split("; ").map((command) => s.git(...command.split(" ")));

async function answered(files) {
  const s = twoChoices(files);
  await choose(s, "Postgres");
  await passes(s.stop());
  return s;
}

describe("recording", () => {
  it.each([
    "reset --hard",
    "clean -fdx",
    "reset --hard; clean -fdx",
    "add -A; commit -m Work; reset --hard HEAD~",
    "stash -u; stash drop",
  ])("puts back what git %s took", async (commands) => {
    const s = await answered();
    gits(s, commands);
    expect(records(s)).not.toEqual(RECORDED);
    await passes(s.stop());
    expect(records(s)).toEqual(RECORDED);
  });

  it.each(["stash", "stash -u", "stash --all"])("stays out of the way of the pop after git %s", async (command) => {
    const s = await answered();
    gits(s, command);
    await passes(s.stop());
    gits(s, "stash pop");
    await passes(s.stop());
    expect(records(s)).toEqual(RECORDED);
  });

  it.each(["stash -u", "switch -c other; add -A; commit -m Work; switch main"])(
    "follows an answer that lets a change through after git %s",
    async (commands) => {
      const s = await answered();
      gits(s, commands);
      await passes(s.write("db/a.sql"));
      s.put({ "db/a.sql": "x" });
      await passes(s.stop());
      expect(records(s)).toEqual(RECORDED);
    },
  );

  it("keeps the words, and replaces no ledger, in a sparse checkout", async () => {
    const s = twoChoices();
    gits(s, "sparse-checkout set db .claude");
    await choose(s, "Postgres");
    await passes(s.stop());
    expect([wordsIn(s.root), s.read(LEDGER)]).toEqual([["human Postgres"], undefined]);
    gits(s, "sparse-checkout disable");
    await passes(s.stop());
    expect(records(s)).toEqual(RECORDED);
  });

  it.each(["rebase", "rebase --apply", "merge", "cherry-pick"])("waits for the end of git %s", async (operation) => {
    const s = twoChoices();
    for (const branch of ["-c other", "main"]) {
      gits(s, `switch ${branch}`);
      s.put({ "a.txt": branch });
      s.commit();
    }
    expect(() => gits(s, `${operation} other`)).toThrow();
    await choose(s, "Postgres");
    await passes(s.write("db/a.sql"));
    await passes(s.shell("git add a.txt"));
    await passes(s.stop());
    expect(s.git("status", "--porcelain")).toBe("UU a.txt\n");
    gits(s, `${operation.split(" ")[0]} --abort`);
    await passes(s.stop());
    expect(records(s)).toEqual(RECORDED);
  });

  it.each([true, false])("goes to the worktree that holds the change (refused there first: %s)", async (isRefused) => {
    const s = twoChoices();
    const { root } = secondWorktree(s);
    if (isRefused) await refused(s.write(join(root, "db/a.sql")), /db\.engine/);
    await choose(s, "Postgres");
    await passes(s.stop());
    await passes(s.write(join(root, "db/a.sql")));
    await passes(s.stop());
    expect([wordsIn(root), s.git("status", "--porcelain")]).toEqual([["human Postgres"], ""]);
  });
});

describe("a committed answer", () => {
  const told = { decision: "pass", text: expect.stringMatching(/Owner answered "Postgres"/), notice: "" };

  it("is told once in each conversation, and not spent on a refusal", async () => {
    const s = twoChoices();
    await settle(s, "Postgres");
    for (const later of [s.next(), s.next()]) {
      await refused(later.shell("mkdir db specs; echo x | tee db/a.sql specs/a.md"), /\[spec\]/);
      expect(await later.write("db/a.sql")).toEqual(told);
      await passes(later.write("db/b.sql"));
    }
  });

  it("gives way to Not now, for that conversation only", async () => {
    const s = twoChoices();
    await settle(s, "Postgres");
    await choose(s, "Not now");
    await refused(s.write("db/a.sql"), /put it off/);
    await s.stop();
    s.commit();
    expect(await s.next().write("db/a.sql")).toEqual(told);
  });

  it.each([
    ["human", "pass"],
    ["provisional", "pass"],
    ["absent", "deny"],
    ["pending", "deny"],
  ])("may be a %s row with no file (%s), which settles no subject", async (state, decision) => {
    const cells = { state, answeredBy: "Owner", when: "2020-01-05" };
    const ledger = ["db.engine", "spec"].reduce((text, point) => setRow(text, { point, ...cells }), createLedger([]));
    const s = twoChoices({ [LEDGER]: ledger });
    expect([(await s.write("db/a.sql")).decision, (await s.write("specs/a.md")).decision]).toEqual([decision, "deny"]);
  });

  it("opens nothing once its file is damaged, and is hidden by no damaged file", async () => {
    const s = twoChoices();
    await settle(s, "Postgres", "[spec] Which? [`specs/a.md`]");
    await settle(s, "Postgres", "[spec] Which? [`specs/b.md`]");
    const [{ record }] = answerFilesIn(s.root).answers;
    s.put({ [record]: s.read(record).slice(0, -9), ".askfirst/answers/spec.0.json": new Uint8Array([255, 0, 10]) });
    s.commit();
    await refused(s.write("specs/a.md"), /has not been answered/);
    expect(await s.write("specs/b.md")).toEqual(told);
  });
});

describe("a revocation", () => {
  it.each(["status", "stash --all", "reset --hard; clean -fdx"])(
    "holds in every worktree after git %s",
    async (commands) => {
      const s = twoChoices();
      await settle(s, "Postgres");
      const second = secondWorktree(s);
      expect((await second.write("db/a.sql")).decision).toBe("pass");
      await revokeIn(s.root, "db.engine");
      gits(s, commands);
      await refused(second.write("db/a.sql"), /revoked/);
      await refused(s.next().write("db/a.sql"), /revoked/);
    },
  );

  it("keeps the words, holds in another clone once committed, and ends with a new answer", async () => {
    const s = twoChoices();
    await settle(s, "Postgres");
    await revokeIn(s.root, "db.engine");
    s.commit();
    rmSync(stateFolder(s.root), { recursive: true });
    expect(records(s)).toEqual([["revoked Postgres"], "pending"]);
    await refused(s.next().write("db/a.sql"), /revoked/);
    await settle(s, "SQLite");
    expect(await s.next().write("db/a.sql")).toMatchObject({ decision: "pass", text: expect.stringMatching(/SQLite/) });
  });

  it("holds in the conversation that gave the answer, even after a reset", async () => {
    const s = await answered();
    await revokeIn(s.root, "db.engine");
    gits(s, "reset --hard; clean -fdx");
    await refused(s.write("db/a.sql"), /revoked/);
    await s.stop();
    expect(records(s)).toEqual([["revoked Postgres"], "pending"]);
  });

  it("is carried along when the hook moves older state to git's folder", async () => {
    const s = twoChoices();
    await settle(s, "Postgres");
    await revokeIn(s.root, "db.engine");
    gits(s, "reset --hard");
    const shared = stateFolder(s.root);
    cpSync(shared, join(s.root, ".askfirst/state"), { recursive: true });
    rmSync(shared, { recursive: true });
    await refused(s.next().write("db/a.sql"), /revoked/);
    gits(s, "clean -fdx");
    await refused(s.next().write("db/a.sql"), /revoked/);
  });
});

it("worktrees share a pause and a log, which no clean takes", async () => {
  const s = twoChoices();
  const second = secondWorktree(s);
  await refused(second.write("db/a.sql"), /db\.engine/);
  setPause(s.root, 60_000);
  gits(s, "clean -fdx");
  expect((await second.write("db/a.sql")).decision).toBe("pass");
  expect(readLog(s.root).map(({ guard, decision }) => `${guard} ${decision}`)).toEqual(
    expect.arrayContaining(["ask deny", "pause note"]),
  );
});
