// The hook's cost as multiples of an empty Node process. Usage: node bench/hook.mjs [MEGABYTES]
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { benchRepository, median } from "./stage.mjs";

const MEGABYTES = Number(process.argv[2] ?? 100);
const RUNS = 41;
const RECORDS = 1_000;
const EVERY_GUARD = { ask: {}, decisions: {}, clarify: {}, consult: { paths: ["srv/**"] }, adr: {} };

function converse(transcript) {
  let last = 0;
  const line = (type, content, more) => {
    const entry = { parentUuid: last ? `${last}` : null, uuid: `${++last}`, type, message: { content }, ...more };
    return `${JSON.stringify(entry)}\n`;
  };
  const call = (name, input, content, toolUseResult) => {
    const id = `call${last}`;
    const asked = line("assistant", [{ type: "tool_use", id, name, input }]);
    return asked + line("user", [{ type: "tool_result", tool_use_id: id, content }], { toolUseResult });
  };
  const question = "[answered] Which?";
  appendFileSync(transcript, line("user", "Go ahead.", { origin: { kind: "human" } }));
  appendFileSync(
    transcript,
    call("AskUserQuestion", { questions: [{ question }] }, "", { answers: { [question]: "This" } }),
  );
  for (let n = 0; n < MEGABYTES * 100; n++) appendFileSync(transcript, call("Read", {}, "some text\n".repeat(880)));
}

function measure(title, config) {
  const repo = benchRepository();
  const points = ["answered", "open"].map((id) => ({ id, asks: "Which?", gate_globs: [`${id}/**`] }));
  repo.put("askfirst.json", config);
  repo.put(".claude/elicitation/points.json", { points });
  for (let n = 1; config.adr && n <= RECORDS; n++) {
    const affects = `affects:\n  - type: path\n    pattern: "modules/m${n}/**"`;
    repo.put(`docs/adr/${n}-choice.md`, `---\nid: "${n}"\ntitle: Choice ${n}\nstatus: accepted\n${affects}\n---\n`);
  }
  repo.install();
  repo.commit();
  converse(repo.transcript);
  const write = (file) => ({ tool_name: "Write", tool_input: { file_path: join(repo.root, file), content: "x" } });
  const shell = (command) => ({ tool_name: "Bash", tool_input: { command } });
  const rows = [
    ["ungated write", write("src/a.ts"), 0],
    ["plain read-only command", shell("grep -rn app src | head -5"), 0],
    ["command that has to be parsed", shell("cd . && echo x > notes.txt"), 0],
    ["gated write, answered", write("answered/a.md"), 0],
    ["refusal", write("open/a.md"), 2],
  ];
  console.log(`${title}, ${MEGABYTES} MB transcript`);
  for (const [name, call, status] of rows) {
    const ratios = Array.from({ length: RUNS }, () => {
      const floor = repo.time("node -e 0 || exit 2").ms;
      const run = repo.hook("PreToolUse", { ...call, tool_use_id: "bench" });
      if (run.status !== status) throw new Error(`${name}: wrong verdict: ${run.said}`);
      return run.ms / floor;
    });
    console.log(`  ${name.padEnd(32)}${median(ratios).toFixed(2)}x`);
  }
}

measure("ask and decisions", { ask: {}, decisions: {} });
measure(`every guard, ${RECORDS} records`, EVERY_GUARD);
