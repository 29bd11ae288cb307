import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Repository } from "@askfirst/test-kit";
import { emptyEnvironment } from "@askfirst/test-kit";
import { onTestFinished } from "vitest";
import { startChatModel } from "../support/chat-model.js";
import { program } from "../support/programs.js";
import { keysOf, type Person } from "../support/scenario.js";
import { openTerminal } from "../support/terminal.js";

const WITNESS = fileURLToPath(new URL("witness.mjs", import.meta.url));

export const withRpiv = () => ["-e", program("@juicesharp/rpiv-ask-user-question/index.ts")];

/** A throw-away home whose only model is the scripted one. */
export async function piHome(settings: object = {}) {
  const model = await startChatModel();
  const empty = emptyEnvironment();
  const agent = join(empty.HOME, ".pi", "agent");
  const scripted = { baseUrl: model.url, api: "openai-completions", apiKey: "made-up", models: [{ id: "scripted" }] };
  const defaults = { defaultProvider: "scripted", defaultModel: "scripted", compaction: { keepRecentTokens: 20 } };
  mkdirSync(agent, { recursive: true });
  writeFileSync(join(agent, "models.json"), JSON.stringify({ providers: { scripted } }));
  writeFileSync(join(agent, "settings.json"), JSON.stringify({ ...defaults, ...settings }));
  const env = { ...empty, PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", WITNESS_LOG: join(empty.HOME, "witness.jsonl") };

  /** Runs pi without a terminal, to its end. */
  async function run(cwd: string, ...args: string[]) {
    const child = spawn(program(".bin/pi"), args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    onTestFinished(() => void child.kill());
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, output: stdout + stderr };
  }
  return { model, env, run };
}

type Home = Awaited<ReturnType<typeof piHome>>;

/** pi's terminal UI in a trusted repository. */
export async function startPi(repository: Repository, args: string[] = [], home?: Home) {
  const { model, env } = home ?? (await piHome());
  const terminal = openTerminal([program(".bin/pi"), "--approve", "-e", WITNESS, ...args], repository.root, env);
  const seen = (type: string) =>
    (existsSync(env.WITNESS_LOG) ? readFileSync(env.WITNESS_LOG, "utf8") : "")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((event) => event.type === type);

  /** Types a line, and waits for the event that ends what it starts. */
  async function enter(line: string, ending = "agent_settled", meanwhile?: () => Promise<unknown>) {
    const before = seen(ending).length;
    await terminal.enter(line);
    await meanwhile?.();
    await terminal.until(ending, () => seen(ending).length > before);
  }

  /** The model makes one call. If there are `keys`, the person presses them in the dialog that it opens. */
  async function call(tool: string, input: unknown, ...keys: string[]): Promise<string> {
    const told = model.willCall(tool, input);
    const dialogs = seen("ui_prompt_start").length;
    await enter("Go on.", "agent_settled", async () => {
      if (keys.length) await terminal.until("a dialog", () => seen("ui_prompt_start").length > dialogs);
      await terminal.press(...keys);
    });
    return told() ?? "";
  }

  await terminal.until("pi to start", () => seen("resources_discover").length > 0);
  return {
    model,
    terminal,
    enter,
    call,
    seen,
    write: (path: string, content: string, ...keys: string[]) => call("write", { path, content }, ...keys),
    shell: (command: string) => call("bash", { command }),
    async ask(input: unknown, person: Person) {
      let shown = "";
      model.willCall("ask_user_question", input);
      const dialogs = seen("ui_prompt_start").length;
      // rpiv's last row is a text field already.
      const opening = args.some((arg) => arg.includes("rpiv")) ? [] : ["Enter"];
      await enter("Go on.", "agent_settled", async () => {
        await terminal.until("a dialog", () => seen("ui_prompt_start").length > dialogs);
        shown = await terminal.answer(/navigate/, keysOf(person, opening));
      });
      return shown;
    },
    async compact() {
      await enter("/compact", "session_compact");
      await terminal.sees(/Compacted from/);
      const before = model.requests.length;
      await enter("Go on.");
      return JSON.stringify(model.requests[before]);
    },
    /** Goes back to before the last prompt, as /tree does. pi puts that prompt into the editor. */
    async back() {
      await enter("/back", "session_tree");
      await terminal.sees(/─ *\nGo on\./);
      await terminal.press("C-u");
    },
    transcript: () => seen("agent_settled").at(-1).file,
  };
}
