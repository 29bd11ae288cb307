import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { readJournal } from "@askfirst/decisions";
import { builtInGuards, journalPath } from "@askfirst/guards";
import { diskState, readLog } from "@askfirst/hooks";
import { POINTS, STATE } from "@askfirst/test-kit";
import { answerFiles, guarded, play, point, SUGGEST, statesIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { answered, atOnce, runHook } from "./hook-process.js";

const IDS = Array.from({ length: 32 }, (_, index) => `p.n${index + 10}`);
const POINTS_32 = IDS.map((id) => point(id, { scope: "work" }));
const QUIET = IDS.map(() => ({ status: 0, said: "" }));
const typesIn = ({ root, id }) =>
  readJournal(journalPath(root, id))
    .map(({ type }) => type)
    .sort();

/** On a crowded machine a hook may give up waiting for the lock. It has to say so, and only then gets another turn. */
async function stopAtOnce(sessions) {
  const ends = await atOnce(sessions.map((session) => [session, "Stop"]));
  for (const [index, end] of ends.entries()) {
    const gaveUp = /try again next turn: Another process has held/.test(end.said);
    expect(gaveUp ? (await atOnce([[sessions[index], "Stop"]]))[0] : end).toEqual(QUIET[0]);
  }
}

function expectEachRecordedOnce(session) {
  expect(statesIn(session)).toEqual(IDS.map((id) => `${id} provisional`));
  expect(
    session
      .read("backlog.md")
      .match(/ASK-[\w.]+/g)
      .sort(),
  ).toEqual(IDS.map((id) => `ASK-${id}`));
  expect(answerFiles(session).map((file) => JSON.parse(session.read(file)).point)).toEqual(IDS);
}

test("32 hooks of one conversation record each answer once", async () => {
  const s = guarded(POINTS_32);
  const results = IDS.map((id) => [s, "PostToolUse", answered(s, `[${id}] Which?`, SUGGEST)]);
  expect(await atOnce(results)).toEqual(QUIET);
  await stopAtOnce(IDS.map(() => s));
  expectEachRecordedOnce(s);
  expect(typesIn(s)).toEqual([...IDS.map(() => "answer"), ...IDS.map(() => "mark"), "transcript"]);
});

test.each([
  ["", {}],
  [", though the state folder can hold no lock", { [`${STATE}/locks`]: "a file" }],
])("32 conversations lose no record%s", async (_, damage) => {
  const s = guarded(POINTS_32);
  s.put(damage);
  const sessions = IDS.map(() => s.next());
  sessions.forEach((session, index) => {
    answered(session, `[${IDS[index]}] Which?`, SUGGEST);
    answered(session, `Undeclared ${index}?`);
  });
  await stopAtOnce(sessions);
  expectEachRecordedOnce(s);
  expect(s.git("diff").match(/Undeclared \d+/g)).toHaveLength(32);
  for (const session of sessions) expect(typesIn(session)).toEqual(["answer", "answer", "mark", "mark", "transcript"]);
  // A file that is missing here would be blamed on whatever command ran meanwhile.
  const own = Object.keys(diskState(join(s.root, STATE)).read("cache/own-writes.json"));
  expect(own).toEqual(expect.arrayContaining(answerFiles(s).map((file) => join(s.root, file))));
});

test("32 refusals at once are each logged once", async () => {
  const s = guarded(POINTS_32);
  const write = (id) => ({ tool_name: "Write", tool_input: { file_path: join(s.root, id, "a"), content: "x" } });
  await atOnce(IDS.map((id) => [s, "PreToolUse", write(id)]));
  expect(
    readLog(s.root)
      .flatMap(({ points }) => points)
      .sort(),
  ).toEqual(IDS);
});

test("a slow hook does not take back an answer that was given after it read the transcript", async () => {
  let overtaken = false;
  const slow = {
    name: "slow",
    async stop(_, context) {
      if (overtaken) return;
      overtaken = true;
      context.conversation().exchanges();
      answered(s, "[a.b] Which?");
      await s.stop();
    },
  };
  const files = { "askfirst.json": { ask: {} }, [POINTS]: { points: [point("a.b", { scope: "work" })] } };
  const s = play([slow, ...builtInGuards], files);
  await s.stop();
  expect([statesIn(s), answerFiles(s).length]).toEqual([["a.b human"], 1]);
});

test.runIf(process.platform === "linux")("a holder that is dead and not yet collected keeps no lock", async () => {
  const s = guarded([point("a.b")]);
  const holder = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
  await once(holder, "spawn");
  const claim = `${STATE}/locks/ledger/${holder.pid}-a`;
  s.put({ [claim]: "" });
  // Dated ahead, the claim cannot lapse by age.
  utimesSync(join(s.root, claim), new Date(Date.now() + 86_400_000), new Date(Date.now() + 86_400_000));
  answered(s, "[a.b] Which?");
  // Node collects a child only when its event loop turns, and nothing from here on lets it.
  holder.kill("SIGKILL");
  expect(runHook(s, "Stop")).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(`/proc/${holder.pid}/stat`, "utf8")).toContain(") Z ");
  expect(statesIn(s)).toEqual(["a.b human"]);
});
