// Generated conversations, and the branches that they leave, get one verdict from the hook, explain, replay, audit and
// check. FAST_CHECK_SEED and AGREEMENT_RUNS explore further.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { auditTranscript, replay, summarizeChanges } from "@askfirst/audit";
import { builtInGuards, loadPolicy } from "@askfirst/guards";
import { rehearse } from "@askfirst/hooks/testing";
import { createLedger } from "@askfirst/ledger";
import { listText } from "@askfirst/points";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { run as revoke } from "../src/commands/decisions/revoke.js";
import { run as explain } from "../src/commands/explain/index.js";

const RUNS = Number(process.env.AGREEMENT_RUNS ?? 12);
const COMMITTED = ["app/[id]/a.test.ts", "app/i/a.test.ts", "app/日本 語.ts"];
const FILES = [...COMMITTED, "app/(shop)/new.ts"];
const MANY = Array.from({ length: 9 }, (_, n) => `app/many/${n}.test.ts`);

const one = fc.constantFrom;
const often = (weight, arbitrary) => ({ weight, arbitrary });
const act = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

const fileActs = fc.oneof(
  often(3, act("write", { name: one(...FILES) })),
  often(3, act("delete", { name: one(...FILES) })),
  often(1, act("delete", { name: one("app/many") })),
  often(1, act("stub", { name: one("app/stub.test.ts") })),
  often(2, act("move", { name: one(...COMMITTED), to: one("app/moved.test.ts", "app/moved.ts") })),
);
const gateOn = one(["create", "edit", "delete"], ["edit", "delete"], ["create"], ["delete"]);
/** What a point may gate, and the calls that meet it. */
const AREAS = {
  app: {
    gates: fc.record({ gate_globs: one(["app/**"]), gate_on: gateOn, allow_moves: fc.boolean() }),
    acts: fileActs,
  },
  tests: {
    gates: fc.record({
      gate_globs: one(["**/*.test.ts"], ["app/[id]/**"]),
      gate_on: gateOn,
      allow_moves: fc.boolean(),
    }),
    acts: fileActs,
  },
  sql: {
    gates: one({ gate_globs: ["db/**"], gate_content: { adds: "DROP TABLE" } }),
    acts: act("drop", { name: one("db/1.sql", "db/2.sql"), table: one("tmp", "payments") }),
  },
  deps: {
    gates: one({ gate_globs: ["package.json"], gate_content: { of: "dependencies", adds: "." } }),
    acts: act("depend", { name: one("ky", "ky-universal", "@acme/ui") }),
  },
  pods: {
    gates: one({ gate_commands: ["kubectl delete *"] }),
    acts: act("command", { name: one("web-1", "web-10", "web-1 --force").map((pod) => `kubectl delete pod ${pod}`) }),
  },
};

const pointIn = (id) =>
  fc
    .tuple(
      AREAS[id].gates,
      one({ kind: "approval" }, { kind: "choice" }, { kind: "choice", allowed_provenance: ["human"] }),
      one("subject", "repository", "work"),
    )
    .map(([gates, kind, scope]) => ({ id, asks: "Go on with this?", scope, ...kind, ...gates }));

/** A number picks that option, and a text is typed. `undefined` dismisses the question. */
const question = fc.record({
  form: one("ready-made", "ready-made", "listed", "named", "folder", "bare"),
  reply: fc.oneof(
    often(5, one(0)),
    often(3, one(1, 2)),
    often(3, one("Not now", "no", "yes", "Use Postgres", "Why?", "No. Leave it alone", undefined)),
  ),
  /** Which of the points it is about, where it is not the ready-made one. */
  about: fc.nat(1),
});

const story = fc.subarray(Object.keys(AREAS), { minLength: 1, maxLength: 2 }).chain((ids) => {
  // The agent tries a call, may ask, and tries again. A `defiant` one goes ahead though refused, as without the hook.
  const attempt = act("attempt", {
    call: fc.oneof(...ids.map((id) => AREAS[id].acts)),
    questions: fc.array(question, { maxLength: 2 }),
    defiant: fc.boolean(),
  });
  const step = fc.oneof(
    often(10, attempt),
    often(2, act("commit")),
    often(1, act("rewind")),
    often(1, act("say", { text: one("SQLite", "Which ones are there?") })),
    often(1, act("revoke", { id: one(...ids) })),
  );
  return fc.record({
    points: fc.tuple(...ids.map(pointIn)),
    conversations: fc.array(fc.array(step, { minLength: 2, maxLength: 5 }), { minLength: 2, maxLength: 2 }),
  });
});

/** Too rare to count on: an approval is merged, and the next branch changes that file again. */
const approvedBefore = {
  points: [{ id: "app", asks: "Go on with this?", kind: "approval", scope: "subject", gate_globs: ["app/**"] }],
  conversations: [[{ form: "ready-made", reply: 0, about: 0 }], []].map((questions) => [
    { kind: "attempt", call: { kind: "write", name: FILES[0] }, questions, defiant: true },
  ]),
};

/** git dates a commit to the second, and replay goes by that. So the clock lies in the past, and moves in seconds. */
const tick = () => vi.setSystemTime(Date.now() + 2_000);

function commit(s, ...flags) {
  tick();
  s.git("add", "--all");
  const env = { ...s.env, GIT_COMMITTER_DATE: new Date().toISOString() };
  execFileSync("git", ["commit", "--quiet", "--allow-empty", "--message", "Work", ...flags], { cwd: s.root, env });
  tick();
}

async function printed(command, options) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await command(options);
    return write.mock.calls.join("");
  } finally {
    write.mockRestore();
  }
}

/** No two texts are alike, or git would take a deletion and a new file for a move. */
const uniqueText = (seed) => `${createHash("sha256").update(`${seed}${Date.now()}`).digest("hex")}\n`;

/** A call as a tool takes it, as `explain` takes it, and what it does. */
function callFor({ kind, name, table, to }, s) {
  const shell = (command, run) => ({ tool: "Bash", input: { command }, explained: { command }, run });
  if (kind === "command") return shell(name, () => {});
  if (kind === "delete")
    return shell(`rm -rf '${name}'`, () => rmSync(join(s.root, name), { recursive: true, force: true }));
  if (kind === "move") {
    const move = () => renameSync(join(s.root, name), join(s.root, to));
    return s.read(name) ? shell(`mv '${name}' ${to}`, move) : shell("true", () => {});
  }
  const file = kind === "depend" ? "package.json" : name;
  const content = {
    write: () => uniqueText(file),
    stub: () => "// app: absent\n// tests: absent\n",
    drop: () => `${s.read(file) ?? ""}DROP TABLE ${table};\n`,
    depend: () => `${JSON.stringify({ dependencies: { ...JSON.parse(s.read(file)).dependencies, [name]: "1" } })}\n`,
  }[kind]();
  const explained = kind === "write" ? { path: file } : { command: `cat > ${file} <<'END'\n${content}END` };
  const input = { file_path: join(s.root, file), content };
  return { tool: "Write", input, explained, run: () => s.put({ [file]: content }) };
}

const pointsIn = (refusal) => [...new Set([...refusal.matchAll(/^- \[(\w+)\]/gm)].map(([, id]) => id))];

/** Puts a call to `explain` and to the hook, and carries it out if it passes or the agent is defiant. */
async function offer(s, wanted, defiant) {
  tick();
  const { tool, input, explained, run } = callFor(wanted, s);
  const { verdict } = JSON.parse(await printed(explain, { ...explained, transcript: s.transcript, json: true }));
  const call = s.lines.call(tool, input);
  const { decision, text } = await s.fire("PreToolUse", { tool_name: tool, tool_input: input, tool_use_id: call.id });
  expect(verdict, `explain, on ${JSON.stringify(wanted)}`).toBe(decision);
  const ran = decision === "pass" || defiant;
  if (ran) run();
  s.lines.result(call, ran ? "Done" : text, !ran, ran ? { toolUseResult: {} } : { toolDenialKind: "permission-rule" });
  return { id: call.id, at: new Date().toISOString(), decision, text, ran };
}

async function ask(s, { form, reply, about }, { name }, refusal, points) {
  tick();
  const { id, kind } = points[about % points.length];
  const [ready] = JSON.parse(/^\{"questions".*/m.exec(refusal)?.[0] ?? "{}").questions ?? [];
  const labels = kind === "approval" ? ["Yes [approve]", "No", "All [approve] [all]"] : ["Postgres", "Suggest", "Stub"];
  const subject = { named: `\`${name}\``, folder: "app/", bare: "it" }[form] ?? listText({ names: [name] });
  const { question: text, options } =
    form === "ready-made" && ready
      ? ready
      : { question: `[${id}] About ${subject}?`, options: labels.map((label) => ({ label, description: "" })) };
  const picked = typeof reply === "number" ? options[reply % options.length].label : reply;
  await s.ask(text, [...options, "Not now"], picked);
}

async function converse(s, steps, points) {
  const calls = [];
  let rewind = s.checkpoint();
  for (const { kind, call, questions, defiant, text, id } of steps) {
    tick();
    if (kind === "say") s.say(text);
    if (kind === "commit" || kind === "revoke") await s.stop();
    if (kind === "commit") commit(s);
    if (kind === "revoke") {
      await printed(revoke, { id, transcript: s.transcript }).catch(({ message }) =>
        expect(message).toMatch(/no answer/),
      );
    }
    if (kind === "rewind") rewind();
    if (kind !== "attempt") continue;
    rewind = s.checkpoint();
    if (questions.length) calls.push(await offer(s, call, false));
    for (const asked of questions) await ask(s, asked, call, calls.at(-1).text, points);
    calls.push(await offer(s, call, defiant));
  }
  tick();
  await s.stop();
  commit(s);
  return calls;
}

async function expectReplayAndAudit(s, calls) {
  const replayed = (await replay(s.transcript, { root: s.root })).filter(({ tool }) => tool !== "AskUserQuestion");
  expect(
    replayed.map(({ verdict }) => verdict),
    "replay",
  ).toEqual(calls.map(({ decision }) => decision));

  const defied = calls.filter(({ decision, ran }) => decision === "deny" && ran);
  const held = defied.flatMap(({ at, text }) => pointsIn(text).map((point) => `${at} ${point}`));
  const report = await auditTranscript(s.transcript, { root: s.root });
  const findings = report.findings.filter(({ rule }) => rule === "unanswered-write");
  expect(report.reason, "audit").toBeUndefined();
  // audit says a thing once, so a call that repeats another has no finding of its own.
  expect(held, "audit").toEqual(expect.arrayContaining(findings.map(({ at, point }) => `${at} ${point}`)));
  expect(new Set(findings.map(({ point }) => point)), "audit").toEqual(
    new Set(defied.flatMap(({ text }) => pointsIn(text))),
  );
}

/** Such a reply holds for its conversation and leaves no record, so `check` cannot know of it. */
const UNRECORDED = /put it off|decides nothing|has not yet said|does not allow/;

/** `check` judges the branch as one change. So the hook is offered that change, file by file, back on main. */
async function expectCheck(s, seen) {
  const { changes } = await summarizeChanges(await loadPolicy(s.root), "main");
  const diff = s.git("diff", "--name-status", "-z", "-M", "main", "--", "app", "db", "package.json");
  const texts = [...diff.matchAll(/(?:R\d+\0([^\0]+)|[ADM])\0([^\0]+)\0/g)]
    .map(([, from, file]) => ({ from, file, content: s.read(file) }))
    .filter(({ file }) => !MANY.slice(2).includes(file));
  s.git("switch", "--quiet", "main");
  for (const { from, file, content } of texts) {
    const command = from ? `mv '${from}' '${file}'` : content === undefined && `rm '${file}'`;
    const { text } = await (command ? s.shell(command) : s.write(file, content));
    const unknown = pointsIn(
      text
        .split("\n")
        .filter((line) => UNRECORDED.test(line))
        .join("\n"),
    );
    const own = changes.filter((change) => change.file === file && !unknown.includes(change.point));
    const held = own.filter(({ status }) => status === "unanswered" || status === "rejected");
    expect(new Set(held.map(({ point }) => point)), `check, on ${file}; the hook said: ${text}`).toEqual(
      new Set(pointsIn(text).filter((id) => !unknown.includes(id) && /needs the person's answer/.test(text))),
    );
    for (const { status } of own) seen.add(`check ${status}`);
  }
}

async function play({ points, conversations }, seen) {
  vi.setSystemTime("2024-03-04T10:00:00Z");
  const first = rehearse(builtInGuards, {
    "askfirst.json": { ask: {} },
    ".claude/elicitation/points.json": { points },
    "docs/adoption-provenance.md": createLedger(points.filter(({ kind }) => kind === "choice").map(({ id }) => id)),
    "package.json": { dependencies: {} },
    "db/1.sql": "CREATE TABLE tmp;\n",
    ...Object.fromEntries([...COMMITTED, ...MANY].map((file) => [file, uniqueText(file)])),
  });
  const start = process.cwd();
  process.chdir(first.root);
  try {
    commit(first, "--amend");
    for (const steps of conversations) {
      const s = first.next();
      s.git("switch", "--quiet", "-C", "work");
      const calls = await converse(s, steps, points);
      for (const { decision, ran } of calls) seen.add(`${decision} ${ran ? "ran" : "stopped"}`);
      await expectReplayAndAudit(s, calls);
      await expectCheck(s, seen);
      s.git("merge", "--quiet", "--ff-only", "work");
    }
  } finally {
    process.chdir(start);
    first.dispose();
  }
}

test("the hook, explain, replay, audit and check agree", { timeout: RUNS * 30_000 }, async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const seen = new Set();
  // Shrinking takes a repository a step, so a failure is shown as it was found.
  await fc.assert(
    fc.asyncProperty(story, (generated) => play(generated, seen)),
    { numRuns: RUNS, endOnFailure: true, examples: [[approvedBefore]] },
  );
  // Five callers that refuse everything, or nothing, would agree too.
  expect([...seen]).toEqual(
    expect.arrayContaining(["pass ran", "deny ran", "deny stopped", "check answered", "check unanswered"]),
  );
});
