// A scratch repository with the built hook installed, and a way to time that hook as the host starts it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../apps/cli/dist/askfirst.cjs", import.meta.url));

export const EVERY_GUARD = { ask: {}, decisions: {}, clarify: {}, consult: { paths: ["srv/**"] }, adr: {} };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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
    const start = performance.now();
    const run = spawnSync("sh", ["-c", command], { ...child, input });
    return { ms: performance.now() - start, status: run.status, said: run.stdout + run.stderr };
  }

  return {
    root,
    transcript,
    time,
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
      return time(hooks[event][0].hooks[0].command, JSON.stringify(payload));
    },
  };
}
