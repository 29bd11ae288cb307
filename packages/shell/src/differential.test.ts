// @module-tag slow
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { analyze } from "@askfirst/shell";
import { scratchFolder } from "@askfirst/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";

const FILES = { "a.txt": "one\ntwo\n", "b.txt": "x y\n", list: "a.txt\nn.txt\n", "d/a.txt": "da\n", "d/e/c.md": "c\n" };

// Each <Name> is filled from its rule. No rule yields `..`, `~`, an absolute path or a `cd` without a folder,
// and no slash follows a variable, so every command stays in the scratch folder.
const RULES = {
  File: ["a.txt", "b.txt", "n.txt", "d/a.txt", "d/n.txt", "'s p'", "$v", '"$v"', "${v%.*}.bak", "$(echo m.txt)", "f$i"],
  Files: ["<File>", "<File> <File>", "*.txt", "d/*", "{a,n}.txt", "?.t[a-x]t", '"${all[@]}"'],
  Folder: ["d", "d/e", "new"],
  Text: ["hi", "'a  b'", '"$v"', "$'t\\tu'", "$((i + 2))", "${v/t/T}", "${u:-z}", "{1..3}", "*.txt", '"$(cat <File>)"'],
  Print: ["echo <Text>", "echo <Text> <Text>", "printf '%s\\n' <Text>", "cat <File>", "cat <<< <Text>", "sort <File>"],
  Test: ["grep -q one <File>", "[ -f <File> ]", "[[ $v == a* ]]", "true", "false", "(( i > 1 ))", "! test -d <Folder>"],
  Simple: [
    ...["<Print> > <File>", "<Print> >> <File>", "<Print> &> <File>", "<Print> | tee <File>", "<Print>"],
    ...["<Print> | tee -a <File>", "cat <(<Print>) >| <File>", "{ cat > <File> <<E\n$v $(echo h)\nE\n}"],
    ...["rm -f <Files>", "rm -r <Folder>", "cp <File> <File>", "mv <File> <File>", "cp <Files> <Folder>"],
    ...["mv <Folder> <Folder>", "cp -r d/e <Folder>", "mkdir -p <Folder>", "touch <Files>", "cd <Folder>"],
    ...["sed -i s/o/0/ <Files>", "v=n.txt", "v=b.txt", "i=$((i + 1))", "all+=(m.txt)", "cat < <File> > <File>"],
    ...["find d -name '*.txt' -delete", "echo <Files> | xargs rm -f", "env A=1 timeout 5 touch <File>"],
    ...["bash -c 'echo $1 > $0' <File> k", "eval 'echo e >> $v'"],
  ],
  Command: [
    ...["<Simple>", "<Simple>", "<Next>; <Next>", "<Next>; <Next>; <Next>", "<Simple> && <Next>", "<Test> && <Next>"],
    ...["<Test> || <Next>", "( <Next> )", "{ <Next>; } > out", "if <Test>; then <Next>; else <Next>; fi"],
    ...["for v in <Files>; do <Next>; done", "for i in 1 2; do <Test> && continue; <Next>; done", "o=$( <Next> )"],
    ...["while read -r v; do <Simple>; done < list", "case $v in a*) <Next>;; *) <Next>;; esac", "<Test> || exit"],
    ...["f() { local v=$1; <Simple>; }; f b.txt", "{ <Next>; } & wait", "exec 3>> <File>; <Print> >&3"],
  ],
};

// What zsh reads otherwise. An empty variable before a slash or a modifier could leave the folder, so there is none.
const ZSH_RULES = {
  ...RULES,
  File: [...RULES.File, "$all", "${all[1]}", "$all[1]", "x$v:r", "$w"],
  Files: [...RULES.Files, "**/*.txt", "*.none", "*(.)", "$g", "f{1..$i}"],
  Text: [...RULES.Text, "'a\\tb'", '"$all"', "$w", "${#all}"],
  Simple: [
    ...RULES.Simple,
    ...["<Print> >! <File>", "<Print> > <File> > <File>", "<Print> > <File> | cat > <File>", "< <File> > <File>"],
    ...["echo n.txt | read v", "all[1]=n.txt", "echo hi | cat < <File> > <File>"],
  ],
};

function generate(rules, choices) {
  const fill = (text, depth) =>
    text.replace(/<([A-Z][a-z]+)>/g, (_, name) => {
      const rule = rules[name === "Next" ? (depth < 2 ? "Command" : "Simple") : name];
      return fill(rule[choices.next().value % rule.length], depth + Number(name === "Next"));
    });
  return fill("v=a.txt; u=; i=1; w='b.txt list'; g='*.txt'; all=(b.txt 's p'); <Command>; <Command>", 0);
}

function contents(folder, found = new Map()) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) contents(path, found);
    else found.set(path, readFileSync(path, "utf8"));
  }
  return found;
}

const under = (path, folder) => path === folder || path.startsWith(`${folder}/`);
const covers = (effect, path) => under(path, effect.path) || (effect.kind === "move" && under(path, effect.from));

function compare([shell, ...flags], command, root, tally) {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const before = contents(root);
  const { effects, opaque } = analyze(command, root);
  const env = { PATH: process.env.PATH, HOME: root, LC_ALL: "C" };
  const options = { cwd: root, env, stdio: ["ignore", "ignore", "pipe"], timeout: 20_000 };
  const { error, stderr } = spawnSync(shell, [...flags, "-c", command], options);
  if (error) throw error;
  if (opaque) return [];
  tally.clear++;
  const after = contents(root);
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
    if (before.get(path) === after.get(path)) return [];
    const last = effects.findLast((effect) => covers(effect, path));
    const problem = { command, path: relative(root, path), real: after.get(path) };
    if (!last) return problem;
    // Content after `&&` or `|| exit` is what the file holds if the command gets that far, as it is
    // after a pattern that stops zsh.
    const mayStop = /&&|exit/.test(command) || stderr.includes("no matches found");
    const claims = mayStop ? effects.filter((effect) => covers(effect, path)) : [last];
    if (claims.some(({ content }) => content === undefined)) return [];
    tally.contents++;
    return claims.some(({ content }) => content === after.get(path)) ? [] : { ...problem, predicted: last.content };
  });
}

const isMissing = (shell) => process.platform !== "linux" || spawnSync(shell, ["-c", ":"]).status !== 0;

test.for([
  { shell: ["bash"], rules: RULES, clear: 280, contents: 80 },
  { shell: ["zsh", "-f"], rules: ZSH_RULES, clear: 150, contents: 30 },
])(
  "$shell.0 changes no file unforeseen, and writes what was predicted",
  ({ shell, rules, clear, contents }, { skip }) => {
    skip(isMissing(shell[0]), `needs ${shell[0]} and the GNU tools`);
    const scratch = scratchFolder();
    const seed = Number(process.env.SHELL_SEED ?? 3);
    const streams = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(1_000_000))), { seed, numRuns: 400 });
    const tally = { clear: 0, contents: 0 };
    const problems = streams.flatMap((choices, at) =>
      compare(shell, generate(rules, choices), join(scratch, String(at)), tally),
    );
    expect(problems).toEqual([]);
    expect(tally.clear).toBeGreaterThan(clear);
    expect(tally.contents).toBeGreaterThan(contents);
  },
);
