import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "@askfirst/test-kit";
import { emptyEnvironment } from "@askfirst/test-kit";
import { onTestFinished } from "vitest";
import { startChatModel } from "../support/chat-model.js";
import { program } from "../support/programs.js";
import { type Driver, keysOf, type Person } from "../support/scenario.js";
import { openTerminal } from "../support/terminal.js";

/** The model's name decides which tools the host offers. */
export async function startCopilot(
  repository: Repository,
  { folder = "", modelName = "scripted", flags = [] as string[], setUp = (_env: object) => {} } = {},
) {
  const model = await startChatModel();
  const env = {
    ...emptyEnvironment(),
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: model.url,
    COPILOT_PROVIDER_API_KEY: "made-up",
    COPILOT_MODEL: modelName,
  };
  setUp(env);
  const terminal = openTerminal([program(".bin/copilot"), "--allow-all", ...flags], repository.path(folder), env);
  await terminal.sees(/Do you trust the files/);
  await terminal.press("Enter");
  await terminal.sees(/servers? connected/);
  // After a hang-up the host goes on writing to the home folder that is being removed.
  onTestFinished(async () => {
    await terminal.enter("/exit");
    await terminal.sees(/copilot --resume=/);
  }, 120_000);

  const sessions = join(env.HOME, ".copilot", "session-state");
  const transcript = () =>
    readdirSync(sessions)
      .map((id) => join(sessions, id, "events.jsonl"))
      .find((path) => existsSync(path)) ?? "";
  const lines = () => (transcript() ? readFileSync(transcript(), "utf8").split("\n") : []);
  const turnsEnded = () =>
    lines().filter((line) => /^\{"type":"hook\.end".*"agentStop"(?!.*"agentId")/.test(line)).length;

  async function turn(meanwhile?: () => Promise<void>): Promise<void> {
    const before = turnsEnded();
    await terminal.enter("Go on");
    await meanwhile?.();
    await terminal.until("the turn's end", () => turnsEnded() > before);
  }

  /** One turn with one call. Returns what the model was told of it. */
  async function call(tool: string, input: unknown, meanwhile?: () => Promise<void>): Promise<string> {
    const told = model.willCall(tool, input);
    await turn(meanwhile);
    return told() ?? "";
  }

  /** Returns the screen that showed the form. */
  async function form(input: unknown, ...keys: string[]): Promise<string> {
    let shown = "";
    await call("ask_user", input, async () => {
      shown = await terminal.answer(/Copilot needs information/, keys);
    });
    return shown;
  }

  return {
    model,
    terminal,
    turn,
    call,
    form,
    transcript,
    write(file: string, content: string) {
      // The tool makes no folders.
      mkdirSync(dirname(repository.path(file)), { recursive: true });
      return call("create", { path: repository.path(file), file_text: content });
    },
    shell: (command: string) => call("bash", { command, description: "Run it" }),
    ask: (input: unknown, person: Person) => form(input, ...keysOf(person)),
    async compact() {
      await terminal.enter("/compact");
      await terminal.sees(/Compaction completed|Compacted/i);
      const before = model.requests.length;
      await turn();
      return JSON.stringify(model.requests.slice(before).find(({ tools }) => tools?.length));
    },
  };
}

export const copilotDriver: Driver = { host: "copilot", questionTool: "ask_user", start: startCopilot };
