// The hook's verdicts and cost with many committed answers. Usage: node bench/answers.mjs [ANSWERS] [ROUNDS]
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { conversationIn } from "./conversation.mjs";
import { benchRepository, checked, EMPTY_NODE } from "./stage.mjs";

const [ANSWERS = 10_000, ROUNDS = 15] = process.argv.slice(2).map(Number);
const FIRST_CALL_MS = 2_000;
const LATER_CALLS = 2.5;
const FOLDER = ".askfirst/answers";

/** In format 2, every other question has no list, and names its file in prose. */
function answerFile(version, n, point, file) {
  const covers = n % 2 ? "question" : "list";
  const question = `[${point}] Which layout should the table have? ${n % 2 ? `It is in ${file}.` : `[\`${file}\`]`}`;
  const when = new Date(Date.UTC(2025, 0, 1) + n * 60_000).toISOString();
  const first = { version, point, question, answer: `Layout ${n}.`, state: "human", who: "Owner", when };
  const second = { source: "transcript", conversation: `talk-${n}`, key: `call-${n}#0`, covers, replaces: [] };
  return JSON.stringify({ ...first, subjects: [file], ...(version === 2 && second) }, null, 2);
}

function measure(pointCount, version) {
  const repo = benchRepository();
  const pointOf = (n) => `p${n % pointCount}`;
  const fileOf = (n) => `${pointOf(n)}/tables/t${n}.sql`;
  const points = Array.from({ length: pointCount }, (_, n) => pointOf(n));
  repo.put(".claude/elicitation/points.json", {
    points: points.map((id) => ({ id, asks: "Which?", scope: "subject", gate_globs: [`${id}/**`] })),
  });
  repo.install();
  for (let n = 0; n < ANSWERS; n++)
    repo.put(`${FOLDER}/${pointOf(n)}.${n}.json`, answerFile(version, n, pointOf(n), fileOf(n)));
  repo.commit();
  const talk = conversationIn(repo.transcript);
  talk.say("Go ahead.");

  const least = new Map();
  let floor = Number.POSITIVE_INFINITY;
  function note(name, { ms }) {
    least.set(name, Math.min(ms, least.get(name) ?? ms));
    floor = Math.min(floor, repo.time(EMPTY_NODE).ms);
  }
  const write = (n) => repo.hook("PreToolUse", { ...repo.write(fileOf(n)), tool_use_id: "bench" });
  const passes = (n) => checked(write(n), 0, `Layout ${n}.`);
  const command = { tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "make" };

  for (let n = 0; n < 3; n++) {
    rmSync(repo.state, { recursive: true, force: true });
    note("first gated call", passes(ANSWERS - 1));
    note("status", checked(repo.cli("status"), 0, `Layout ${ANSWERS - 1}.`));
    note("check", checked(repo.cli("check"), 0, ""));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const [old, renewed, unasked] = [ANSWERS - 1 - pointCount, pointCount - 1, 2 * ANSWERS - 1].map(
      (n, at) => n + (at ? 1 : -1) * round * pointCount,
    );
    note("later: prompt", checked(repo.hook("UserPromptSubmit", { prompt: "Go on." })));
    note("later: committed answer", passes(old));
    note("later: refusal", checked(write(unasked), 2, fileOf(unasked)));
    const known = new Set(readdirSync(join(repo.root, FOLDER)));
    talk.answer(pointOf(renewed), fileOf(renewed));
    note("later: answered here", checked(write(renewed)));
    note("stop that records", checked(repo.hook("Stop")));
    const added = readdirSync(join(repo.root, FOLDER)).find((name) => !known.has(name));
    const { replaces } = JSON.parse(readFileSync(join(repo.root, FOLDER, added), "utf8"));
    if (replaces.join() !== `${pointOf(renewed)}.${renewed}`) throw new Error(`${added} replaces "${replaces}".`);
    note("later: stop", checked(repo.hook("Stop")));
    repo.commit();
    note("next call after its commit", checked(write(old)));
    note("before an opaque command", checked(repo.hook("PreToolUse", command)));
    note("after an opaque command", checked(repo.hook("PostToolUse", command)));
  }

  console.log(`${ANSWERS} answers in format ${version} on ${pointCount} point(s); Node takes ${floor.toFixed(0)} ms`);
  for (const [name, ms] of least) {
    const isOver = name.startsWith("later") ? ms / floor > LATER_CALLS : name.startsWith("first") && ms > FIRST_CALL_MS;
    if (isOver) process.exitCode = 1;
    const figures = `${(ms / floor).toFixed(2).padStart(6)}x ${ms.toFixed(0).padStart(5)} ms`;
    console.log(`  ${name.padEnd(32)}${figures}${isOver ? "  over the target" : ""}`);
  }
}

for (const pointCount of [1, 50]) for (const version of [2, 1]) measure(pointCount, version);
