import type { Nested, Program, Run, Word } from "../program.js";
import { parseOptions } from "./options.js";
import { allKnown, exists, names } from "./paths.js";

const leadingOptions = (run: Run, valued: string) =>
  parseOptions(run.args, { valued: names(valued), stopAtOperand: true });

function start(run: Run, argv: Word[], nested?: Nested): void {
  if (argv.length > 0) run.print(run.exec(argv, nested));
}

/** Runs what follows its options and `skipped` operands of its own. */
const wrapper =
  (valued = "", skipped = 0): Program =>
  (run) =>
    start(run, leadingOptions(run, valued).operands.slice(skipped));

/** Starts a command that may come after `NAME=value` words, in the folder that `folders` ends with. */
function startWithVariables(run: Run, words: Word[], folders: Word[], env: Record<string, Word> = {}): void {
  const argv = [...words];
  while (/^[^=]+=/.test(argv[0] ?? "")) {
    const [name = "", ...value] = (argv.shift() ?? "").split("=");
    env[name] = value.join("=");
  }
  start(run, argv, folders.length > 0 ? { env, cwd: folders.at(-1) } : { env });
}

const env: Program = (run) => {
  const options = leadingOptions(run, "-u --unset -C --chdir -S --split-string -P");
  const split = options.values("-S", "--split-string");
  if (split.some((text) => text === undefined || /["'\\$#]/.test(text))) return run.opaque("env -S with quoting");
  const words = [...split.flatMap((text) => names(text ?? "")), ...options.operands];
  const unset = Object.fromEntries(options.values("-u", "--unset").map((name) => [name, undefined]));
  startWithVariables(run, words[0] === "-" ? words.slice(1) : words, options.values("-C", "--chdir"), unset);
};

const sudo: Program = (run) => {
  const options = leadingOptions(run, "-u --user -g --group -h --host -p --prompt -C -D --chdir -R -r -t -T -U");
  if (options.has("-l", "--list")) return;
  if (options.has("-e", "--edit", "-i", "--login", "-R") || (options.has("-s") && options.operands.length === 0)) {
    return run.opaque(`${run.name} starts a shell or an editor`);
  }
  startWithVariables(run, options.operands, options.values("-D", "--chdir"));
};

const time: Program = (run) => {
  const options = leadingOptions(run, "-o --output -f --format");
  start(run, options.operands);
  for (const path of options.values("-o", "--output")) run.write(path);
};

const flock: Program = (run) => {
  const [lock, ...argv] = leadingOptions(run, "-w --wait --timeout -E --conflict-exit-code").operands;
  if (argv.length === 0) return;
  if (lock === undefined || !exists(run, lock)) run.write(lock, "");
  if (argv[0] === "-c" || argv[0] === "--command") run.print(run.script(argv[1]));
  else start(run, argv);
};

const watch: Program = (run) => {
  const options = leadingOptions(run, "-n --interval -q --equexit");
  if (options.has("-x", "--exec")) run.exec(options.operands, { maybe: true });
  else run.script(allKnown(options.operands) ? options.operands.join(" ") : undefined, [], { maybe: true });
};

const shell: Program = (run) => {
  const args = run.args.map((word) => (word === "+o" ? "-o" : word));
  const options = parseOptions(args, { valued: names("-o -O --rcfile --init-file"), stopAtOperand: true });
  if (options.has("-n", "--version", "--help")) return;
  if (options.has("-O", "-f") || options.values("-o").includes("noglob")) run.opaque("a shell with other glob rules");
  const { operands } = options;
  const bash = run.name === "bash";
  // The operands that follow are the script's own, whatever they look like.
  const own = (from: number) => run.args.slice(run.args.length - operands.length + from);
  if (options.has("-c")) run.print(run.script(operands[0], own(1), { bash }));
  else if (operands.length === 0 || options.has("-s") || operands[0] === "-" || operands[0] === "/dev/stdin") {
    run.print(run.script(run.stdin, [run.name, ...own(options.has("-s") ? 0 : 1)], { stdin: undefined, bash }));
  } else run.opaque(`${run.name} runs a script file`);
};

export const wrappers: Record<string, Program> = {
  ash: shell,
  bash: shell,
  busybox: wrapper(),
  caffeinate: wrapper("-t -w"),
  chronic: wrapper(),
  dash: shell,
  doas: sudo,
  env,
  flock,
  ionice: wrapper("-c --class -n --classdata"),
  ksh: shell,
  nice: wrapper("-n --adjustment"),
  nohup: wrapper(),
  setsid: wrapper(),
  sh: shell,
  stdbuf: wrapper("-i -o -e --input --output --error"),
  sudo,
  taskset: wrapper("", 1),
  time,
  timeout: wrapper("-k --kill-after -s --signal", 1),
  unbuffer: wrapper(),
  watch,
  zsh: shell,
};
