import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { emptyEnvironment, type Repository } from "@askfirst/test-kit";
import { onTestFinished } from "vitest";
import { startChatModel } from "../support/chat-model.js";
import { program } from "../support/programs.js";
import { keysOf, type Person } from "../support/scenario.js";
import { openTerminal } from "../support/terminal.js";

const WITNESS = new URL("witness.mjs", import.meta.url).href;
const SWITCHED_OFF = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE", "FFF"];

const binary = () => program(`opencode-${process.platform}-${process.arch}/bin/opencode`);

/** opencode installs its plugin library into each config folder, unless the folder seems to have it. */
function markInstalled(folder: string): void {
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  const packages = { "": { dependencies: { "@opencode-ai/plugin": "*" } } };
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify({ packages }));
}

interface Setup {
  /** opencode offers `apply_patch` in place of `write` and `edit` to a model whose name has "gpt-". */
  modelName?: string;
  plugins?: string[];
  config?: object;
  env?: object;
  setUp?: (env: object) => void;
}

/** A throw-away home whose only model is the scripted one. */
async function opencodeHome(repository: Repository, { modelName = "scripted", plugins = [], ...more }: Setup) {
  const model = await startChatModel();
  const empty = emptyEnvironment();
  const folder = join(empty.HOME, ".config", "opencode");
  for (const each of [folder, repository.path(".opencode")]) markInstalled(each);
  const scripted = {
    npm: "@ai-sdk/openai-compatible",
    options: { baseURL: model.url, apiKey: "made-up" },
    models: { [modelName]: {} },
  };
  const config = {
    provider: { scripted },
    enabled_providers: ["scripted"],
    model: `scripted/${modelName}`,
    plugin: [WITNESS, ...plugins],
    ...more.config,
  };
  writeFileSync(join(folder, "opencode.json"), JSON.stringify(config));
  const env = {
    ...empty,
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
    // Whatever else it would fetch ends at the scripted model.
    HTTPS_PROXY: new URL(model.url).origin,
    npm_config_offline: "true",
    WITNESS_FILE: join(empty.HOME, "events.jsonl"),
    ...more.env,
  };
  more.setUp?.(env);
  return { model, env };
}

/** `opencode run`, in which the model makes `calls`. Returns what it was told of each. */
export async function runOpencode(repository: Repository, calls: [string, object][], setup: Setup = {}, folder = ".") {
  const { model, env } = await opencodeHome(repository, setup);
  const told = calls.map(([tool, input]) => model.willCall(tool, input));
  const options = { cwd: repository.path(folder), env };
  const child = spawn(binary(), ["run", "Work."], { ...options, stdio: ["ignore", "ignore", "pipe"] });
  onTestFinished(() => void child.kill());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (status !== 0) throw new Error(`opencode run failed:\n${stderr}`);
  return { told: told.map((said) => said() ?? ""), env };
}

export async function startOpencode(repository: Repository, setup: Setup = {}) {
  const { model, env } = await opencodeHome(repository, setup);
  const terminal = openTerminal([binary()], repository.root, env);

  function seen(type: string): { type: string; id?: string }[] {
    const lines = existsSync(env.WITNESS_FILE) ? readFileSync(env.WITNESS_FILE, "utf8").split("\n").slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line)).filter((event) => event.type === type);
  }
  const lead = () => seen("session.created")[0]?.id;
  const turns = () => seen("session.idle").filter(({ id }) => id === lead()).length;

  /** Enters a line, and waits for the end of the turn that it starts. */
  async function enter(line: string, meanwhile?: () => Promise<unknown>) {
    const before = turns();
    await terminal.enter(line);
    await meanwhile?.();
    await terminal.until("the turn to end", () => turns() > before);
  }

  async function call(tool: string, input: unknown): Promise<string> {
    const told = model.willCall(tool, input);
    await enter("Go on.");
    return told() ?? "";
  }

  await terminal.until("opencode to start", () => seen("loaded").length > 0);
  await terminal.sees(/Ask anything[\s\S]*scripted/);
  return {
    model,
    terminal,
    env,
    enter,
    call,
    write: (file: string, content: string) => call("write", { filePath: repository.path(file), content }),
    shell: (command: string) => call("bash", { command }),
    async ask(input: unknown, person: Person) {
      let shown = "";
      model.willCall("question", input);
      await enter("Go on.", async () => {
        shown = await terminal.answer(/esc dismiss/, keysOf(person, ["Enter"]));
      });
      return shown;
    },
    async compact() {
      await enter("/compact");
      const before = model.requests.length;
      await enter("Go on.");
      return JSON.stringify(model.requests[before]);
    },
    transcript: () => join(env.HOME, ".local/share/opencode/askfirst", `${lead()}.jsonl`),
  };
}
