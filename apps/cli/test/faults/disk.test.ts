import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { askfirst, STATE } from "@askfirst/test-kit";
import { answerFiles, guarded, point, scratch, statesIn } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";
import { answered, faulty } from "./hook-process.js";

const PASS = { decision: "pass", text: "", notice: "" };
const UNANSWERED = { decision: "deny", text: expect.stringMatching(/has not been answered.*"questions"/s) };
const three = (files?) => guarded([point("a.b"), point("c.d"), point("e.f", { scope: "work" })], files);

async function expectRightVerdicts(s) {
  expect(await s.write("e.f/a")).toEqual(PASS);
  expect(await s.write("c.d/a")).toMatchObject(UNANSWERED);
}

describe("a disk that takes no write", () => {
  test("when full, keeps verdicts right, says so, and records the answer once there is room", async () => {
    const s = three();
    Object.assign(s.env, faulty({ code: "ENOSPC", under: s.root }));
    expect((await s.ask("[e.f] Which?", ["This", "That"], "This")).notice).toContain("no space left");
    await expectRightVerdicts(s);
    expect((await s.stop()).notice).toMatch(/could not record.*no space left/);
    expect(s.git("status", "--porcelain")).toBe("");
    s.env.NODE_OPTIONS = "";
    expect(await s.stop()).toEqual(PASS);
    expect([statesIn(s).at(-1), answerFiles(s).length]).toEqual(["e.f human", 1]);
    expect(askfirst(s, ["decisions"]).stdout).toContain("This");
  });

  test.each(["EROFS", "EACCES"])("with %s in the state folder, still judges and records", async (code) => {
    const s = three();
    await s.start();
    Object.assign(s.env, faulty({ code, under: join(s.root, STATE) }));
    answered(s, "[e.f] Which?");
    await expectRightVerdicts(s);
    expect((await s.stop()).notice).toMatch(new RegExp(`journal.*${code}`));
    expect([statesIn(s).at(-1), answerFiles(s).length]).toEqual(["e.f human", 1]);
    expect(await s.shell("npm test")).toMatchObject({ decision: "pass", notice: expect.stringContaining(STATE) });
    expect(askfirst(s, ["adr", "new", "Cache"]).status).toBe(0);
  });

  test("stops init with the file and the cause, and a repeat finishes", () => {
    const s = scratch();
    const full = askfirst(s, ["init", "--yes"], faulty({ code: "ENOSPC", under: s.root }));
    expect(full).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/points\.json cannot be written.*no space/),
    });
    expect(s.git("status", "--porcelain")).toBe("");
    expect([askfirst(s, ["init", "--yes"]).status, askfirst(s, ["doctor"]).status]).toEqual([0, 0]);
  });

  test("lets a pause be ended", async () => {
    const s = three();
    askfirst(s, ["pause", "1h"]);
    expect(askfirst(s, ["pause", "off"], faulty({ code: "ENOSPC", under: s.root })).status).toBe(0);
    expect(await s.write("c.d/a")).toMatchObject(UNANSWERED);
  });
});

describe("a damaged state folder", () => {
  /** Puts `wrong` in place of everything at `depth` in each line's JSON, and keeps the versions. */
  function retyped(depth, wrong) {
    const inside = (value, level) => {
      if (level === depth) return wrong;
      if (Array.isArray(value)) return value.map((item) => inside(item, level + 1));
      if (typeof value !== "object" || value === null) return value;
      const kept = ["version", "type", "length", "source", "point", "open"];
      const entries = Object.entries(value).map(([key, item]) => [
        key,
        kept.includes(key) ? item : inside(item, level + 1),
      ]);
      return Object.fromEntries(entries);
    };
    return (path) => {
      if (!/\.jsonl?$/.test(path)) return;
      writeFileSync(
        path,
        readFileSync(path, "utf8").replace(/^.+$/gm, (line) => JSON.stringify(inside(JSON.parse(line), 0))),
      );
    };
  }

  const replaceBy = (make) => (path) => {
    rmSync(path, { recursive: true, force: true });
    make(path);
  };
  const asFile = replaceBy((path) => writeFileSync(path, "a file"));
  const within = (state) => readdirSync(state, { recursive: true }).map((name) => join(state, name));
  const eachFile = (damage) => (state) =>
    within(state)
      .filter((path) => statSync(path).isFile())
      .forEach(damage);

  test.each([
    ["garbage", eachFile((path) => writeFileSync(path, Buffer.from([0x7b, 0, 0xff, 0xfe, 0x0a, 0x22])))],
    [
      "half of each file",
      eachFile((path) => writeFileSync(path, readFileSync(path).subarray(0, statSync(path).size >> 1))),
    ],
    ["a list for each value", eachFile(retyped(0, [1]))],
    ["an object for each field", eachFile(retyped(1, {}))],
    ["a number one level down", eachFile(retyped(2, 7))],
    ["null two levels down", eachFile(retyped(3, null))],
    ["a folder for each file", eachFile(replaceBy(mkdirSync))],
    ["a file for each folder", (state) => readdirSync(state).map((name) => asFile(join(state, name)))],
    ["a file for the state folder", asFile],
  ])("%s changes no verdict and loses no answer", async (_, damage) => {
    const s = three();
    await s.write("c.d/a");
    await s.ask("[e.f] Which?", ["This", "That"], "This");
    await s.write("e.f/a");
    await s.stop();
    damage(join(s.root, STATE));
    await expectRightVerdicts(s);
    answered(s, "[a.b] Which?");
    expect((await s.stop()).notice).toMatch(/^$|^askfirst could not keep its journal of answers: E[A-Z]+.*askfirst/);
    expect([statesIn(s), answerFiles(s).length]).toEqual([["a.b human", "c.d pending", "e.f human"], 2]);
    expect((await s.compact()).text).toMatch(/q1: .*This.*q2: /s);
    for (const name of ["status", "log", "uninstall"]) expect(askfirst(s, [name]).stderr).toBe("");
  });

  test("a revoked answer stays revoked", async () => {
    const s = three();
    answered(s, "[a.b] Which?");
    await s.stop();
    s.commit();
    askfirst(s, ["decisions", "revoke", "q1"]);
    s.put({ [`${STATE}/journal/${s.id}.jsonl`]: "garbage" });
    expect((await s.write("a.b/a")).text).toContain("revoked their answer");
    const list = readdirSync(join(s.root, STATE)).find((name) => name.startsWith("forged-rows"));
    s.put({ [`${STATE}/${list}`]: "garbage" });
    const later = s.next();
    expect(await later.write("a.b/a")).toMatchObject({ decision: "deny", text: expect.stringContaining(`${list}, `) });
    answered(later, "[a.b] Which?");
    expect(await later.write("a.b/a")).toEqual(PASS);
  });
});

describe("git", () => {
  const withoutGit = (s) => Object.assign(s.env, { PATH: s.env.HOME });

  async function committedAnswer() {
    const s = three();
    answered(s, "[a.b] Which?");
    await s.stop();
    s.commit();
    return s.next();
  }

  test.each([
    ["is missing", withoutGit, "git is not on PATH"],
    [
      "distrusts the folder",
      (s) => Object.assign(s.env, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_NOSYSTEM: "1" }),
      "dubious ownership",
    ],
  ])("when it %s, the refusal says so, and a new answer opens the gate", async (_, breakGit, cause) => {
    const s = await committedAnswer();
    expect(await s.write("a.b/a")).toMatchObject({ decision: "pass", text: expect.stringContaining("Postgres") });
    breakGit(s);
    expect(await s.write("free.md")).toEqual(PASS);
    const { decision, text } = await s.write("a.b/a");
    expect([decision, text]).toEqual(["deny", expect.stringMatching(new RegExp(`${cause}.*"questions"`, "s"))]);
    answered(s, "[c.d] Which?");
    expect([await s.write("c.d/a"), await s.stop()]).toEqual([PASS, PASS]);
    expect(statesIn(s)).toContain("c.d human");
  });

  test("when it is missing, warn mode refuses nothing, and other commands run", async () => {
    const s = guarded([point("a.b", { gate_globs: ["**/*.sql"] })], {
      "askfirst.json": { ask: { mode: "warn" } },
      "db/a.sql": "x",
    });
    withoutGit(s);
    for (const reply of [await s.write("a.sql"), await s.shell("rm -r db"), await s.shell("npm test")]) {
      expect(reply).toMatchObject({ decision: "pass", notice: expect.stringContaining("git is not on PATH") });
    }
  });
});
