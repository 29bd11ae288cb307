// `adr lint` and `adr explain` on generated records. Usage: node bench/adr.mjs [COMMAND OF ANOTHER TOOL] [RECORDS]
// The other tool is run as `COMMAND lint` and `COMMAND explain PATH`, in the same repository.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { benchRepository, median } from "./stage.mjs";

const [other, count = "10000"] = process.argv.slice(2);
const CLI = fileURLToPath(new URL("../apps/cli/dist/askfirst.cjs", import.meta.url));
const OURS = `'${process.execPath}' '${CLI}' adr`;
const ROUNDS = 5;
const BODY = `## Context\n\n${"Some reasons, in a sentence of ordinary length.\n".repeat(40)}\n## Decision\n\nWe chose.\n`;

const repo = benchRepository();
for (let n = 1; n <= Number(count); n++) {
  const id = String(n).padStart(4, "0");
  const facts = `schemaVersion: 0.1.0\nid: "${id}"\ntitle: Choice number ${n}\nstatus: accepted\ndate: 2026-01-05\ndeciders: ["@owner"]`;
  const affects = `affects:\n  - type: path\n    pattern: "modules/m${n % 500}/**"`;
  repo.put(`docs/adr/${id}-choice.md`, `---\n${facts}\n${affects}\n---\n\n# Choice number ${n}\n\n${BODY}`);
}
for (let n = 0; n < 500; n++) repo.put(`modules/m${n}/index.ts`, "export {};\n");
repo.commit();

function timed(command, expected) {
  const run = repo.time(command);
  if (run.status !== 0 || !run.said.includes(expected)) throw new Error(`${command}: ${run.said.slice(0, 400)}`);
  return run.ms;
}

const forget = () => rmSync(repo.state, { recursive: true, force: true });
for (const [name, args, expected, prepare] of [
  ["cold lint", "lint", "", forget],
  ["repeated explain", "explain modules/m7/index.ts", "0507"],
]) {
  // In turns, so that other work on the machine slows both alike.
  const rounds = Array.from({ length: ROUNDS }, () => {
    prepare?.();
    return [timed(`${OURS} ${args}`, expected), other && timed(`${other} ${args}`, expected)];
  });
  const [ours, theirs] = [0, 1].map((tool) => median(rounds.map((round) => round[tool])));
  const compared = theirs ? `, ${(theirs / ours).toFixed(1)}x as fast as the other tool (${theirs.toFixed(0)} ms)` : "";
  console.log(`${name}: ${ours.toFixed(0)} ms${compared}`);
}
