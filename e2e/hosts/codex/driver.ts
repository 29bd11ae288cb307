import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "@askfirst/test-kit";
import { emptyEnvironment, scratchFolder } from "@askfirst/test-kit";
import { program } from "../support/programs.js";
import { keysOf, type Person } from "../support/scenario.js";
import { openTerminal } from "../support/terminal.js";
import { startResponsesModel } from "./model.js";

/** In code mode the model calls tools from a script. */
export type Mode = "direct" | "code";
const MODELS = { direct: "gpt-5.5", code: "gpt-6.2-sol" };

const configFor = (url: string, root: string, sandbox: string, extra: string) => `
model_provider = "scripted"
check_for_update_on_startup = false
approval_policy = "never"
sandbox_mode = "${sandbox}"
analytics.enabled = false
feedback.enabled = false
notice.model_migrations."gpt-5.5" = "gpt-6-sol"
[features]
default_mode_request_user_input = true
plugins = false
apps = false
daemon_auto_start = false
daemon_updates = false
[model_providers.scripted]
name = "scripted"
base_url = "${url}"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
[projects.${JSON.stringify(root)}]
trust_level = "trusted"
${extra}`;

export const adding = (file: string, content: string) =>
  `*** Begin Patch\n*** Add File: ${file}\n${content.replace(/^(?=.)/gm, "+")}*** End Patch`;

type Setup = { folder?: string; config?: string; sandbox?: string; setUp?: (env: object) => void };

/** Starts Codex in `folder` of the repository, and trusts the hooks as a person would. */
export async function startCodex(
  repository: Repository,
  mode: Mode,
  { folder = "", config = "", sandbox = "danger-full-access", setUp = () => {} }: Setup = {},
) {
  const model = await startResponsesModel();
  const home = join(scratchFolder("askfirst-codex-"), "codex");
  mkdirSync(home);
  writeFileSync(join(home, "config.toml"), configFor(model.url, repository.root, sandbox, config));
  const env = { ...emptyEnvironment(), CODEX_HOME: home, SCRIPTED_KEY: "made-up" };
  setUp(env);
  const command = [program(".bin/codex"), "--no-daemon", "-m", MODELS[mode]];
  const terminal = openTerminal(command, repository.path(folder), env);
  await terminal.sees(/Trust all and continue/);
  await terminal.press("Down", "Enter");
  await terminal.until("the prompt", () => !/Trust all/.test(terminal.screen()) && /›/.test(terminal.screen()));

  function rollouts(): string[] {
    const sessions = join(home, "sessions");
    const names = existsSync(sessions) ? readdirSync(sessions, { recursive: true, encoding: "utf8" }) : [];
    return names.flatMap((name) => (name.endsWith(".jsonl") ? join(sessions, name) : [])).sort();
  }
  const endedTurns = () =>
    rollouts().flatMap((path) => readFileSync(path, "utf8").match(/"type":"(?:task_complete|turn_aborted)"/g) ?? [])
      .length;

  async function turn(prompt: string, meanwhile?: () => Promise<void>): Promise<void> {
    const before = endedTurns();
    await terminal.enter(prompt);
    await meanwhile?.();
    await terminal.until("the turn to end", () => endedTurns() > before);
  }

  function willCall(tool: string, input: unknown, namespace?: string) {
    if (mode === "direct") return model.willCall(tool, input, namespace);
    const prefix = tool === "request_user_input" ? "message_user" : namespace;
    const name = prefix ? `${prefix}__${tool}` : tool;
    return model.willCall("exec", `text(await tools.${name}(${JSON.stringify(input)}))`);
  }

  async function call(tool: string, input: unknown, namespace?: string): Promise<string> {
    const told = willCall(tool, input, namespace);
    await turn("Go on.");
    return told() ?? "";
  }

  return {
    env,
    model,
    terminal,
    transcript: () => rollouts().at(-1) ?? "",
    turn,
    call,
    write: (file: string, content: string) => call("apply_patch", adding(repository.path(file), content)),
    shell: (cmd: string) => call("exec_command", { cmd }),
    async ask(input: unknown, person: Person) {
      let shown = "";
      willCall("request_user_input", input);
      await turn("Ask me.", async () => {
        shown = await terminal.answer(/\d\. None of the above/, keysOf(person, ["Tab"]));
      });
      return shown;
    },
    /** Goes back by this many prompts, and sends that one again. */
    async rewind(prompts: number) {
      const turns = endedTurns();
      await terminal.press("Escape", "Escape", ...Array(prompts - 1).fill("Left"), "Enter");
      await terminal.sees(/Conversation reverted/);
      await terminal.until("the prompt to come back", () => !/Ask Codex to do anything/.test(terminal.screen()));
      await terminal.press("Enter");
      await terminal.until("the turn to end", () => endedTurns() > turns);
    },
    async compact() {
      await turn("/compact");
      const from = model.requests.length;
      await turn("Go on.");
      return JSON.stringify(model.requests[from]);
    },
  };
}
