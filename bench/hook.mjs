// The hook's cost as multiples of an empty Node process. Usage: node bench/hook.mjs [MEGABYTES]
import { createLedger, setRow } from "../packages/ledger/dist/index.js";
import { conversationIn } from "./conversation.mjs";
import { benchRepository, EMPTY_NODE, EVERY_GUARD, median } from "./stage.mjs";

const MEGABYTES = Number(process.argv[2] ?? 100);
const RUNS = 41;
const RECORDS = 1_000;

function measure(title, config) {
  const repo = benchRepository();
  const points = ["answered", "settled", "open"].map((id) => ({ id, asks: "Which?", gate_globs: [`${id}/**`] }));
  repo.put("askfirst.json", config);
  repo.put(".claude/elicitation/points.json", { points });
  for (let n = 1; config.adr && n <= RECORDS; n++) {
    const affects = `affects:\n  - type: path\n    pattern: "modules/m${n}/**"`;
    repo.put(
      `docs/adr/${n}-choice.md`,
      `---\nid: "${n}"\ntitle: Choice ${n}\nstatus: accepted\ndeciders: ["@owner"]\n${affects}\n---\n`,
    );
  }
  const settled = { point: "settled", state: "human", answeredBy: "Owner", when: "2026-01-01" };
  repo.put("docs/adoption-provenance.md", setRow(createLedger([]), settled));
  repo.install();
  repo.commit();
  const talk = conversationIn(repo.transcript);
  talk.say("Go ahead.");
  talk.answer("answered");
  talk.readFiles(MEGABYTES);
  const { write } = repo;
  const shell = (command) => ({ tool_name: "Bash", tool_input: { command } });
  const rows = [
    ["ungated write", write("src/a.ts"), 0],
    ["plain read-only command", shell("grep -rn app src | head -5"), 0],
    ["command that has to be parsed", shell("cd . && echo x > notes.txt"), 0],
    ["opaque command", shell("npm test"), 0],
    ["gated write, answered", write("answered/a.md"), 0],
    ["gated write, committed answer", write("settled/a.md"), 0],
    ["refusal", write("open/a.md"), 2],
  ];
  console.log(`${title}, ${MEGABYTES} MB transcript`);
  for (const [name, call, status] of rows) {
    const ratios = Array.from({ length: RUNS }, () => {
      const floor = repo.time(EMPTY_NODE).ms;
      const run = repo.hook("PreToolUse", { ...call, tool_use_id: "bench" });
      if (run.status !== status) throw new Error(`${name}: wrong verdict: ${run.said}`);
      talk.call("Read", {}, "some text\n".repeat(100));
      return run.ms / floor;
    });
    console.log(`  ${name.padEnd(32)}${median(ratios).toFixed(2)}x, the first ${ratios[0].toFixed(1)}x`);
  }
}

measure("ask and decisions", { ask: {}, decisions: {} });
measure(`every guard, ${RECORDS} records`, EVERY_GUARD);
