// What both hooks together add to an opaque command in a large repository. Usage: node bench/opaque.mjs [FILES]
import { benchRepository, median } from "./stage.mjs";

const FILES = Number(process.argv[2] ?? 100_000);
const RUNS = 11;
const GATES = {
  "gates name folders": ["db/**", "docs/personas.md", "specs/**/spec.md"],
  "gates start with **/": ["**/migrations/**", "**/*.test.ts", "**/package.json"],
};

const repo = benchRepository();
for (let n = 0; n < FILES; n++) repo.put(`src/${n % 50}/${n % 2500}/${n}${n % 10 ? "" : ".test"}.ts`, "export {};\n");
for (let n = 0; n < 200; n++) repo.put(`db/migrations/${n}.sql`, `create table t${n} (id int);\n`);

const call = { tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "call" };
for (const [name, gate_globs] of Object.entries(GATES)) {
  repo.put(".claude/elicitation/points.json", { points: [{ id: "gate", asks: "May it change?", gate_globs }] });
  repo.install();
  repo.commit();
  const runs = Array.from({ length: RUNS }, () => {
    const hooks = [repo.hook("PreToolUse", call), repo.hook("PostToolUse", call)];
    if (hooks.some(({ status, said }) => status || said)) throw new Error(`Wrong verdict: ${JSON.stringify(hooks)}`);
    return {
      hooks: hooks[0].ms + hooks[1].ms,
      status: repo.time("git status --porcelain").ms,
      node: repo.time("node -e 0").ms,
    };
  });
  repo.hook("PreToolUse", call);
  repo.put("db/migrations/0.sql", `-- ${name}\n`);
  if (!repo.hook("PostToolUse", call).said.includes("[gate]")) throw new Error("A change went unnoticed.");
  const ratio = (unit) => median(runs.map((run) => run.hooks / run[unit])).toFixed(2);
  const ms = median(runs.map((run) => run.hooks)).toFixed(0);
  console.log(`${name}: ${ms} ms, ${ratio("status")}x one git status, ${ratio("node")}x an empty Node process`);
}
