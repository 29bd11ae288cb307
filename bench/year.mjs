// Every hook event with a year's state and with none. Usage: node bench/year.mjs [CONVERSATIONS]
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { conversationIn } from "./conversation.mjs";
import { benchRepository, checked, EMPTY_NODE, EVERY_GUARD } from "./stage.mjs";

const [CONVERSATIONS = 2_000, ROUNDS = 15] = process.argv.slice(2).map(Number);
/** In empty Node processes. */
const TOLERANCE = 0.2;

function project() {
  const repo = benchRepository();
  repo.put("askfirst.json", EVERY_GUARD);
  repo.put(".claude/elicitation/points.json", {
    points: [{ id: "db", asks: "Which?", scope: "subject", gate_globs: ["db/**"] }],
  });
  repo.install();
  repo.commit();
  return repo;
}

/** One conversation, with three refusals of which one gets answered. Yields each hook's run. */
function* converse(repo, session_id) {
  const transcript_path = join(repo.home, `${session_id}.jsonl`);
  const talk = conversationIn(transcript_path);
  const hook = (event, call) => repo.hook(event, { session_id, transcript_path, ...call });
  const [asked, ...left] = ["a", "b", "c"].map((name) => `db/${session_id}/${name}.sql`);
  const write = (file) => hook("PreToolUse", { ...repo.write(file), tool_use_id: file });
  const command = { tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "make" };
  yield ["start", checked(hook("SessionStart", { source: "startup" }), 0, "")];
  talk.say("Go ahead.");
  yield ["prompt", checked(hook("UserPromptSubmit", { prompt: "Go ahead." }), 0, "consult")];
  yield ["first write, ungated", checked(write("src/a.ts"))];
  for (const file of [...left, asked]) yield ["refusal", checked(write(file), 2, file)];
  yield ["after a question", checked(hook("PostToolUse", talk.answer("db", asked)))];
  yield ["gated write, answered", checked(write(asked))];
  talk.call("Write", repo.write(asked).tool_input, "Created.");
  yield ["before an opaque command", checked(hook("PreToolUse", command))];
  yield ["after an opaque command", checked(hook("PostToolUse", command))];
  yield ["stop that records", checked(hook("Stop"))];
  yield ["stop", checked(hook("Stop"))];
  yield ["start after compaction", checked(hook("SessionStart", { source: "compact" }), 0, asked)];
}

/** Repeats what one conversation left behind. All of it is dated today, so none is old enough to be cleared away. */
function age(repo) {
  Array.from(converse(repo, "seed"));
  const ids = Array.from({ length: CONVERSATIONS - 1 }, (_, n) => `talk-${n}`);
  const at = (name) => join(repo.state, name);
  const copyOf = (name, id) => readFileSync(at(name), "utf8").replaceAll("seed", id);
  for (const name of ["open.jsonl", "log.jsonl"])
    writeFileSync(at(name), ["seed", ...ids].map((id) => copyOf(name, id)).join(""));
  for (const id of ids) {
    writeFileSync(at(`journal/${id}.jsonl`), copyOf("journal/seed.jsonl", id));
    cpSync(at("conversations/seed"), at(`conversations/${id}`), { recursive: true });
  }
}

const [fresh, aged] = [project(), project()];
age(aged);
const least = new Map();
let floor = Number.POSITIVE_INFINITY;
for (let round = 0; round < ROUNDS; round++) {
  const inAged = converse(aged, `new-${round}`);
  for (const [name, run] of converse(fresh, `new-${round}`)) {
    const times = [run.ms, inAged.next().value[1].ms];
    least.set(name, least.get(name)?.map((ms, at) => Math.min(ms, times[at])) ?? times);
    floor = Math.min(floor, fresh.time(EMPTY_NODE).ms);
  }
}
console.log(`In empty Node processes of ${floor.toFixed(0)} ms: new, and after ${CONVERSATIONS} conversations`);
for (const [name, times] of least) {
  const [before, after] = times.map((ms) => ms / floor);
  const isOver = after > before + TOLERANCE;
  if (isOver) process.exitCode = 1;
  console.log(`  ${name.padEnd(28)}${before.toFixed(2)}x  ${after.toFixed(2)}x${isOver ? "  slower" : ""}`);
}
const { open } = JSON.parse(checked(aged.cli("status --json"), 1, "").said);
if (open.length !== 2 * (CONVERSATIONS + ROUNDS)) throw new Error(`status lists ${open.length} open requests.`);
