import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "@askfirst/test-kit";
import { emptyEnvironment } from "@askfirst/test-kit";
import { geminiTranscripts } from "../../../packages/transcript/src/gemini/storage.js";
import { program } from "../support/programs.js";
import { type Driver, keysOf, type Person } from "../support/scenario.js";
import { openTerminal } from "../support/terminal.js";
import { type FunctionCall, startModel, toldIn } from "./model.js";

const USER_SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  tools: { useRipgrep: false },
};
const READY = /Type your message/;

/** A home folder and a model, which several runs of the host can share. */
export async function prepare(settings: object = {}) {
  const model = await startModel();
  const env = {
    ...emptyEnvironment(),
    GEMINI_API_KEY: "made-up",
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_CLI_TRUST_WORKSPACE: "true",
    GEMINI_CLI_NO_RELAUNCH: "true",
  };
  mkdirSync(join(env.HOME, ".gemini"));
  writeFileSync(join(env.HOME, ".gemini", "settings.json"), JSON.stringify({ ...USER_SETTINGS, ...settings }));
  const command = [process.execPath, program(".bin/gemini"), "-m", "gemini-2.5-flash", "--approval-mode", "yolo"];
  return { model, env, command };
}

type Prepared = Awaited<ReturnType<typeof prepare>>;

export async function startGemini(repository: Repository, prepared?: Prepared, ...args: string[]) {
  const { model, env, command } = prepared ?? (await prepare());
  const terminal = openTerminal([...command, ...args], repository.root, env);
  await terminal.sees(READY);
  const transcript = () => geminiTranscripts(repository.root, env)[0] ?? "";
  const count = (text: string) => readFileSync(transcript(), "utf8").split(text).length - 1;
  const idle = () =>
    terminal.until(
      "the prompt",
      () => READY.test(terminal.screen()) && !/esc to cancel|Executing Hook/i.test(terminal.screen()),
    );

  /** An Enter that the host reads together with the text is taken for a pasted line break. */
  async function enter(line: string) {
    await terminal.press(line);
    const typed = new RegExp(`^ [${command.includes("yolo") ? "*" : ">"}] ${line}`, "m");
    await terminal.sees(typed);
    const sent = model.requests.length;
    const isTyped = () => typed.test(terminal.screen());
    const isTaken = () => (line.startsWith("/") ? !isTyped() : model.requests.length > sent);
    // While it resumes, the host hides the input for a moment and drops keys.
    for (let polls = 0; !isTaken() && polls < 400; polls++) {
      await (polls % 20 === 0 && isTyped() ? terminal.press("Enter") : sleep(150));
    }
  }

  /** Types a prompt, to which the model replies with these batches of calls. Returns what it is told of the last. */
  async function turn(batches: FunctionCall[][], meanwhile?: () => Promise<unknown>): Promise<string> {
    const end = new RegExp(`Finished ${model.finished() + 1}\\.`);
    model.due.push(...batches);
    await enter(`Step ${model.requests.length + 1}`);
    await meanwhile?.();
    await terminal.sees(end);
    await idle();
    return toldIn(model.requests.at(-1));
  }

  const call = (name: string, args: unknown) => turn([[{ name, args }]]);

  const reply = (person: Person) => terminal.answer(/Enter to select/, keysOf(person));

  async function say(): Promise<string> {
    await turn([]);
    return JSON.stringify(model.requests.at(-1));
  }

  return {
    terminal,
    model,
    enter,
    turn,
    call,
    pick: () => reply("picks"),
    idle,
    say,
    count,
    transcript,
    write: (file: string, content: string) => call("write_file", { file_path: repository.path(file), content }),
    shell: (line: string) => call("run_shell_command", { command: line }),
    async ask(args: unknown, person: Person) {
      let shown = "";
      if (person !== "declines") {
        await turn([[{ name: "ask_user", args }]], async () => {
          shown = await reply(person);
        });
        return shown;
      }
      const cancelled = count("Request cancelled.");
      model.due.push([{ name: "ask_user", args }]);
      await enter("Ask me");
      shown = await reply(person);
      await terminal.until("the dismissal", () => count("Request cancelled.") > cancelled);
      await idle();
      return shown;
    },
    async compact() {
      await enter("/compress");
      await terminal.sees(/compressed from/i);
      return say();
    },
  };
}

export const driver: Driver = { host: "gemini", questionTool: "ask_user", start: startGemini };
