import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Call, Guards, Reply } from "@askfirst/core";
import { readText, writeAtomic } from "@askfirst/files";
import { claudeCode } from "@askfirst/hosts";
import { respond } from "../with-hosts.js";
import { transcriptWriter } from "./script.js";

/** The hook's reply, as the host would read it. */
export interface Attempt {
  decision: "pass" | "ask" | "deny";
  /** All that reaches the agent. */
  text: string;
  /** What is shown to the person. */
  notice: string;
}

type Hook = Guards | { script: string };
type Files = Record<string, string | Uint8Array | object>;
type Choice = string | { label: string; description: string };

function attemptOf({ status, stdout, stderr }: Reply): Attempt {
  const { hookSpecificOutput: said = {}, systemMessage: notice = "" } = stdout ? JSON.parse(stdout) : {};
  const text = [status === 2 && stderr, said.permissionDecisionReason, said.additionalContext].filter(Boolean);
  return { decision: status === 2 ? "deny" : (said.permissionDecision ?? "pass"), text: text.join("\n"), notice };
}

function repository(base: string) {
  const root = join(base, "repo");
  const identity = ["-c", "user.name=Owner", "-c", "user.email=owner@example.com", "-c", "commit.gpgsign=false"];
  // Tests that run from a git hook inherit GIT_DIR, and would commit to that repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd: root, env, encoding: "utf8", stdio: "pipe" });
  return {
    root,
    git,
    read: (file: string) => readText(resolve(root, file)),
    /** Writes files as a person would, past the hook. An object is saved as JSON. */
    put(files: Files): void {
      for (const [file, content] of Object.entries(files)) {
        const raw = typeof content === "string" || content instanceof Uint8Array;
        writeAtomic(resolve(root, file), raw ? content : JSON.stringify(content, null, 2), { disposable: true });
      }
    },
    commit(): void {
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message", "Work");
    },
    /** Removes the repository and its transcripts. */
    dispose: () => rmSync(base, { recursive: true, force: true }),
  };
}

function conversation(hook: Hook, base: string, id: string, worker?: string) {
  const repo = repository(base);
  const { root } = repo;
  const transcript = join(base, ".claude", "projects", root.replace(/[^a-zA-Z0-9]/g, "-"), `${id}.jsonl`);
  const own = worker ? join(transcript.slice(0, -".jsonl".length), "subagents", `agent-${worker}.jsonl`) : transcript;
  const lines = transcriptWriter(own, root, Boolean(worker));
  const env = { PATH: process.env.PATH, HOME: base, CLAUDE_PROJECT_DIR: root };
  const about = (call: Call) => ({ tool_name: call.tool, tool_input: call.input, tool_use_id: call.id });

  async function fire(event: string, fields: object = {}): Promise<Attempt> {
    const origin = { session_id: id, transcript_path: transcript, cwd: root, agent_id: worker };
    const input = JSON.stringify({ ...origin, permission_mode: "default", hook_event_name: event, ...fields });
    if (!("script" in hook)) return attemptOf(await respond(input, hook, { env }));
    const run = spawnSync(process.execPath, [resolve(hook.script)], { input, env, cwd: root, encoding: "utf8" });
    if (run.status === 0 || run.status === 2) return attemptOf({ ...run, status: run.status });
    // Reported as a pass, a script that cannot start would satisfy every test of what it lets through.
    throw new Error(`${hook.script} crashed, and a host would let the call through:\n${run.error ?? run.stderr}`);
  }

  async function offer(tool: string, input: Call["input"], fields = {}) {
    const call = lines.call(tool, input);
    const reply = await fire("PreToolUse", { ...about(call), ...fields });
    if (reply.decision === "deny") lines.result(call, reply.text, true, { toolDenialKind: "permission-rule" });
    return { call, reply };
  }

  async function finish(call: Call, response: unknown, { failed = false, source = "user_temporary" } = {}) {
    const reply = await fire(failed ? "PostToolUseFailure" : "PostToolUse", {
      ...about(call),
      tool_response: response,
    });
    const text = typeof response === "string" ? response : JSON.stringify(response);
    lines.result(call, text, failed, { toolUseResult: response, permissionDecision: { decision: "accept", source } });
    return reply;
  }

  const attempt = async (tool: string, input: Call["input"], fields = {}) => (await offer(tool, input, fields)).reply;
  const say = (text: string) => lines.user(text, { origin: { kind: "human" }, promptSource: "typed" });

  return {
    ...repo,
    id,
    transcript,
    /** The environment that the hook runs in. */
    env,
    /** The transcript's writer, for lines that no other method makes. */
    lines,
    fire,
    /** The person types a message. */
    say,
    /** The agent asks. `reply` is a label or typed text; without one the question is dismissed. */
    ask(text: string, choices: Choice[], reply?: string, { note = "", byHook = false } = {}): Promise<Attempt> {
      const options = choices.map((label) => (typeof label === "string" ? { label, description: "" } : label));
      const input = claudeCode.questions.input([{ header: "Question", text, options, multiSelect: false }]) as object;
      const replies = {
        answers: reply === undefined ? {} : { [text]: reply },
        annotations: { [text]: { notes: note } },
      };
      const source = byHook ? "hook" : undefined;
      return finish(lines.call(claudeCode.questions.tool, { ...input }), { ...input, ...replies }, { source });
    },
    /** Offers any call to the hook. Nothing is carried out, here or in `write` and `edit`. */
    attempt,
    write: (file: string, content = "Content.\n") => attempt("Write", { file_path: resolve(root, file), content }),
    edit: (file: string, from: string, to: string) =>
      attempt("Edit", { file_path: resolve(root, file), old_string: from, new_string: to }),
    shell: (command: string) => attempt("Bash", { command }),
    /** Offers a command and, unless the hook holds it, runs it in bash. Returns what the hook said last. */
    async run(command: string, { approved = false } = {}): Promise<Attempt> {
      const { call, reply } = await offer("Bash", { command });
      if (reply.decision === "deny" || (reply.decision === "ask" && !approved)) return reply;
      const { status, stdout } = spawnSync("bash", ["-c", command], { cwd: root, env, encoding: "utf8" });
      return finish(call, { stdout }, { failed: status !== 0 });
    },
    /** Records a call that ran, with its result. */
    use: (tool: string, input: Call["input"], response: unknown, failed = false) =>
      finish(lines.call(tool, input), response, { failed }),
    start: (source = "startup") => fire("SessionStart", { source }),
    stop: () => fire("Stop"),
    compact(summary = "Work so far."): Promise<Attempt> {
      lines.add({ parentUuid: null, logicalParentUuid: lines.leaf, type: "system", subtype: "compact_boundary" });
      lines.user(summary, { isCompactSummary: true });
      return fire("SessionStart", { source: "compact" });
    },
    /** Returns a function that rewinds the conversation to this moment. */
    checkpoint(): () => void {
      const { leaf } = lines;
      return () => {
        lines.leaf = leaf;
        say("Start again from here.");
      };
    },
  };
}

export type Rehearsal = ReturnType<typeof conversation> & {
  /** A later conversation in the same repository. */
  next(): Rehearsal;
  /** A sub-agent of this conversation. */
  worker(): Rehearsal;
};

function open(hook: Hook, base: string, id: string = randomUUID(), worker?: string): Rehearsal {
  const session = conversation(hook, base, id, worker);
  if (!worker) session.say("Go ahead.");
  return { ...session, next: () => open(hook, base), worker: () => open(hook, base, id, randomUUID()) };
}

/** A conversation in a scratch git repository that holds `files`, played against guards or a hook's script. */
export function rehearse(hook: Hook, files: Files = {}): Rehearsal {
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), "askfirst-")));
  const repo = repository(base);
  mkdirSync(repo.root);
  repo.git("init", "--quiet", "--initial-branch=main");
  repo.git("config", "user.name", "Owner");
  repo.git("config", "user.email", "owner@example.com");
  repo.put(files);
  repo.commit();
  return open(hook, base);
}
