// The hook's verdicts, time and peak memory on a huge transcript. Usage: node bench/memory.mjs [MEGABYTES]
import { join } from "node:path";
import { conversationIn } from "./conversation.mjs";
import { benchRepository, EVERY_GUARD, median } from "./stage.mjs";

const MEGABYTES = Number(process.argv[2] ?? 1000);
const TARGET_MEGABYTES = 150;
const LINE_BYTES = 16 * 1024 * 1024;

const repo = benchRepository();
repo.put("askfirst.json", EVERY_GUARD);
repo.put(".claude/elicitation/points.json", {
  points: ["early", "late", "open"].map((id) => ({ id, asks: "Which?", scope: "work", gate_globs: [`${id}/**`] })),
});
repo.install();
repo.commit();
const floor = median(Array.from({ length: 21 }, () => repo.time("node -e 0").ms));

function report(name, event, call, status) {
  const run = repo.withPeak(() => repo.hook(event, call));
  if (run.status !== status || run.said.includes("cannot verify"))
    throw new Error(`${name}: wrong verdict: ${run.said}`);
  if (run.megabytes >= TARGET_MEGABYTES) process.exitCode = 1;
  const over = run.megabytes >= TARGET_MEGABYTES ? `, over the target of ${TARGET_MEGABYTES}` : "";
  console.log(`${name.padEnd(48)}${(run.ms / floor).toFixed(1).padStart(6)}x  ${run.megabytes.toFixed(0)} MB${over}`);
}

function write(name, point, status) {
  const tool_input = { file_path: join(repo.root, point, "a.md"), content: "x" };
  report(name, "PreToolUse", { tool_name: "Write", tool_input, tool_use_id: "bench" }, status);
}

const talk = conversationIn(repo.transcript);
const LONG_LINES = {
  "pasted text": () => talk.say("some pasted text é\n".repeat(LINE_BYTES / 21)),
  "a written file": () => talk.call("Write", { file_path: "a.txt", content: "x".repeat(LINE_BYTES) }, "Created."),
  "small pieces": () =>
    talk.call("Grep", {}, "", { rows: Array(LINE_BYTES / 32).fill({ line: 1, text: "a match ok" }) }),
};
talk.say("Go ahead.");
talk.answer("early");
const rewind = talk.checkpoint();
talk.readFiles(MEGABYTES / 2);
for (const append of Object.values(LONG_LINES)) append();
talk.readFiles(MEGABYTES / 2);
talk.answer("late");

console.log(`${MEGABYTES} MB transcript with three 16 MB lines; time in empty Node processes, and peak memory`);
write("first call", "early", 0);
write("next call", "late", 0);
write("refusal", "open", 2);
for (const [kind, append] of Object.entries(LONG_LINES)) {
  append();
  write(`after another 16 MB line, of ${kind}`, "late", 0);
}
report("end of the turn", "Stop", {}, 0);
rewind();
write("after a rewind to the start: the dropped answer", "late", 2);
write("after a rewind to the start: the kept answer", "early", 0);
