// Time and peak memory of `audit` and `replay` on a long conversation. Usage: node bench/transcript.mjs [MEGABYTES]
import { randomUUID } from "node:crypto";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { benchRepository, median } from "./stage.mjs";

const MEGABYTES = Number(process.argv[2] ?? 100);
const RUNS = 3;
const TARGET = { seconds: 3, megabytes: 200 };
const CLI = fileURLToPath(new URL("../apps/cli/dist/askfirst.cjs", import.meta.url));

const repo = benchRepository();
repo.put("askfirst.json", { ask: {}, decisions: {}, consult: { paths: ["srv/**"] } });
repo.put(".claude/elicitation/points.json", {
  points: [{ id: "db.schema", asks: "Which schema?", scope: "work", gate_globs: ["db/**"] }],
});
repo.install();
repo.commit();

const written = { bytes: 0, lines: 0, Read: 0, Write: 0, Bash: 0, AskUserQuestion: 0, WebSearch: 0 };
let parentUuid = null;

function add(type, content, fields) {
  const timestamp = new Date(Date.UTC(2026, 0, 1) + written.lines++ * 1000).toISOString();
  const entry = { parentUuid, uuid: randomUUID(), isSidechain: false, cwd: repo.root, timestamp, type };
  const line = `${JSON.stringify({ ...entry, message: { role: type, content }, ...fields })}\n`;
  appendFileSync(repo.transcript, line);
  written.bytes += Buffer.byteLength(line);
  parentUuid = entry.uuid;
}

function call(name, input, content, toolUseResult) {
  const id = `toolu_${written.lines}`;
  const permissionDecision = { decision: "accept", source: "user_temporary" };
  add("assistant", [{ type: "tool_use", id, name, input }]);
  add("user", [{ type: "tool_result", tool_use_id: id, content }], { toolUseResult, permissionDecision });
  written[name]++;
}

const source = (n, lines) => `export const value${n} = lookUp("a key", ${n}); // one line of code\n`.repeat(lines);

function round(n) {
  const request = `Please build part ${n} of the export, and keep it small.`;
  add("user", request, { origin: { kind: "human" }, promptSource: "typed" });
  const question = `[db.schema] Which schema for part ${n}?`;
  const options = ["Flat", "Nested"].map((label) => ({ label, description: label }));
  const questions = [{ header: "Schema", question, multiSelect: false, options }];
  call("AskUserQuestion", { questions }, "Answered.", { questions, answers: { [question]: "Flat" } });
  call("WebSearch", { query: `part ${n}` }, source(n, 10), { results: [source(n, 10)] });
  const files = {
    [`db/${n}.sql`]: `create table t${n} (id int);\n`,
    [`srv/${n}.ts`]: source(n, 40),
    [`docs/${n}.md`]: `# Part ${n}\n\nThe user said: "${request}"\n`,
  };
  for (const [file, content] of Object.entries(files)) {
    const filePath = join(repo.root, file);
    call("Write", { file_path: filePath, content }, "Created.", { type: "create", filePath, content });
  }
  for (const command of ["pnpm test | tail -20", `echo "-- ${n}" >> db/${n}.sql`, "git status --short"])
    call("Bash", { command }, "Done.", { stdout: "Done.", stderr: "" });
  for (let read = 0; read < 75; read++) {
    const file = { filePath: join(repo.root, `src/${n}/${read}.ts`), content: source(read, 90) };
    call("Read", { file_path: file.filePath }, file.content, { type: "text", file });
  }
}

for (let n = 0; written.bytes < MEGABYTES * 1e6; n++) round(n);
console.log(written);

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
repo.put(
  "../parse.cjs",
  `require("readline").createInterface({ input: require("fs").createReadStream(process.argv[2]) }).on("line", JSON.parse);`,
);

function measure(args) {
  // Each run starts without caches.
  rmSync(repo.state, { recursive: true, force: true });
  const words = [process.execPath, ...args, repo.transcript];
  const { ms, status, said, megabytes } = repo.withPeak(() => repo.time(words.map(quoted).join(" ")));
  if (status !== 0)
    throw new Error(`${args.join(" ")} exited ${status} on an honest conversation:\n${said.slice(0, 800)}`);
  return { seconds: ms / 1000, megabytes };
}

let baseline;
for (const [name, args] of Object.entries({
  parse: ["../parse.cjs"],
  audit: [CLI, "audit"],
  replay: [CLI, "replay"],
})) {
  const runs = Array.from({ length: RUNS }, () => measure(args));
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  baseline ??= seconds;
  const missed = seconds >= TARGET.seconds || megabytes >= TARGET.megabytes;
  const note = missed ? `  over the target of ${TARGET.seconds} s and ${TARGET.megabytes} MB` : "";
  console.log(
    `${name.padEnd(7)} ${seconds.toFixed(2)} s  ${(seconds / baseline).toFixed(1)}x JSON.parse  ${megabytes.toFixed(0)} MB peak${note}`,
  );
}
