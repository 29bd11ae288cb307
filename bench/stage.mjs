// A scratch repository with the built hook installed, and a way to time that hook as the host starts it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../apps/cli/dist/askfirst.cjs", import.meta.url));

export const EVERY_GUARD = { ask: {}, decisions: {}, clarify: {}, consult: { paths: ["srv/**"] }, adr: {} };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const EMPTY_NODE = "node -e 0 || exit 2";

/** Returns the run, unless it ended otherwise or did not say `words`. Without `words` it has to be silent. */
export function checked(run, status = 0, words) {
  if (run.status === status && (words === undefined ? !run.said : run.said.includes(words))) return run;
  throw new Error(`Wrong verdict, exit ${run.status}: ${run.said.slice(0, 800)}`);
}

/** Counts the command's children too. A busy machine disturbs this less than it does the time on the clock. */
function processorTime(command, options) {
  const script = 'sh -c "$0"; status=$?; times >&3; exit $status';
  const run = spawnSync("bash", ["--norc", "-c", script, command], { ...options, stdio: Array(4).fill("pipe") });
  const times = [...run.output[3].matchAll(/(\d+)m([\d.]+)s/g)].map(([, min, sec]) => min * 60_000 + sec * 1000);
  return { ms: times[2] + times[3], status: run.status, said: run.stdout + run.stderr };
}

export function benchRepository() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "askfirst-bench-")));
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  const root = join(home, "repo");
  const transcript = join(home, "conversation.jsonl");
  // Nothing else is inherited: NODE_EXTRA_CA_CERTS alone triples Node's start, and flatters every ratio.
  const child = { cwd: root, env: { PATH: process.env.PATH, HOME: home, CLAUDE_PROJECT_DIR: root }, encoding: "utf8" };
  const identity = ["-c", "user.name=Owner", "-c", "user.email=owner@example.com", "-c", "gc.auto=0"];
  const git = (...args) => execFileSync("git", [...identity, ...args], child);
  mkdirSync(root);
  writeFileSync(transcript, "");
  git("init", "--quiet");

  function time(command, input = "") {
    if (process.env.CLOCK === "cpu") return processorTime(command, { ...child, input });
    const start = performance.now();
    const run = spawnSync("sh", ["-c", command], { ...child, input });
    return { ms: performance.now() - start, status: run.status, said: run.stdout + run.stderr };
  }

  return {
    root,
    home,
    state: join(root, ".git/askfirst"),
    transcript,
    time,
    cli: (args) => time(`node '${CLI}' ${args}`),
    write: (file) => ({ tool_name: "Write", tool_input: { file_path: join(root, file), content: "x" } }),
    /** What `run` returns, with the peak memory of the Node process that it starts. */
    withPeak(run) {
      const [preload, peak] = ["peak.cjs", "peak"].map((name) => join(home, name));
      const record = `require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
      writeFileSync(preload, `process.on("exit", () => ${record});`);
      child.env.NODE_OPTIONS = `--require ${JSON.stringify(preload)}`;
      const result = run();
      delete child.env.NODE_OPTIONS;
      return { ...result, megabytes: (Number(readFileSync(peak, "utf8")) * 1024) / 1e6 };
    },
    put(file, content) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content));
    },
    install: () => execFileSync(process.execPath, [CLI, "init", "--yes"], child),
    commit() {
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message", "Work");
    },
    hook(event, call) {
      const { hooks } = JSON.parse(readFileSync(join(root, ".claude/settings.json"), "utf8"));
      const payload = { session_id: "bench", transcript_path: transcript, cwd: root, hook_event_name: event, ...call };
      const wired = hooks[event].find(({ matcher = "" }) => new RegExp(matcher).test(call?.tool_name ?? ""));
      return wired ? time(wired.hooks[0].command, JSON.stringify(payload)) : { ms: 0, status: 0, said: "" };
    },
  };
}
