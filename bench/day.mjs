// What a real mix of calls costs on the default install, with the hooks before and after each. Usage: day.mjs [FILES]
import { readFileSync } from "node:fs";
import { benchRepository, checked, EMPTY_NODE, median } from "./stage.mjs";

const FILES = Number(process.argv[2] ?? 2_000);
const ROUNDS = 7;
const POINTS = ".claude/elicitation/points.json";
const repo = benchRepository();

for (let at = 0; at < FILES; at++)
  repo.put(
    `libs/l${at % 200}/d${Math.floor(at / 200) % 20}/n${at}${at % 5 ? "" : ".test"}.js`,
    `export default ${at};\n`,
  );
for (const file of ["src/main.js", "src/main.test.js", "docs/usage.md", "migrations/1.sql", ".github/workflows/ci.yml"])
  repo.put(file, "one\n");
repo.put("package.json", { dependencies: {} });
repo.commit();
repo.install();
repo.commit();

const bash = (command) => ({ tool_name: "Bash", tool_input: { command } });
const edit = (file) => ({
  tool_name: "Edit",
  tool_input: { file_path: `${repo.root}/${file}`, old_string: "one", new_string: "two" },
});

/** Each kind's share of 31,000 calls in public transcripts, and calls of that kind that no starter holds. */
const MIX = {
  Edits: [
    0.4,
    [
      edit("src/main.js"),
      edit("src/main.js"),
      edit("src/main.test.js"),
      edit("docs/usage.md"),
      repo.write("src/new.js"),
    ],
  ],
  "Plain commands": [0.12, ["ls docs", "grep -rn one src | tail -3", "cat docs/usage.md"].map(bash)],
  "Parsed commands": [
    0.28,
    [
      "git diff --stat && git status -s",
      "git log -3 2>&1",
      "cd docs && sed -n '5,20p' usage.md",
      "rg -l '(one|two)' --glob '*.js' src",
      "find . -type f -name '*.yml'",
      "git add docs/usage.md && git commit -m 'Say how'",
      "mkdir -p docs/old && cp docs/usage.md docs/old",
    ].map(bash),
  ],
  "Opaque commands": [
    0.2,
    ["npm test 2>&1 | tail", "npx eslint src", "make", "node tools/build.js", "cargo check"].map(bash),
  ],
};

let calls = 0;
function cost(call) {
  const floor = repo.time(EMPTY_NODE).ms;
  const fields = { ...call, tool_use_id: `call-${calls++}` };
  return (checked(repo.hook("PreToolUse", fields)).ms + checked(repo.hook("PostToolUse", fields)).ms) / floor;
}
const typical = (measure) => median(Array.from({ length: ROUNDS }, measure));

let mix = 0;
for (const [kind, [share, samples]] of Object.entries(MIX)) {
  const mean = samples.reduce((sum, call) => sum + typical(() => cost(call)), 0) / samples.length;
  mix += share * mean;
  console.log(`${kind}: ${mean.toFixed(2)}`);
}
console.log(`The mix: ${mix.toFixed(2)}`);
console.log(
  `git status: ${typical(() => repo.time("git status --porcelain").ms / repo.time(EMPTY_NODE).ms).toFixed(2)}`,
);

const { points } = JSON.parse(readFileSync(`${repo.root}/${POINTS}`, "utf8"));
repo.put(POINTS, { points: [...points, { id: "repo.layout", asks: "Which layout?", gate_renames: true }] });
for (const [folder, share] of [
  ["libs/l0", 200],
  ["libs", 1],
]) {
  const { ms } = checked(repo.hook("PreToolUse", bash(`git mv ${folder} moved`)), 2, "repo.layout");
  console.log(`A refused move of ${FILES / share} files: ${(ms / 1000).toFixed(1)} s`);
}
