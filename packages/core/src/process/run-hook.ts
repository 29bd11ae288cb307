import { findHost, type Reply } from "../host.js";
import { causeOf, lastPlugin } from "../plugins/blame.js";
import { failedReply, type Guards, type RunOptions, respond, TIMEOUT_MS } from "./respond.js";
import { readStdin, writeAll } from "./stdio.js";

/** Over a long read V8 would grow its young generation to 100 MB, and gain no speed by it. */
function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}

/** `process.exit` first loads code that a hook has no use for, which is a fiftieth of its whole time. */
function exit(status: number): void {
  process.emit("exit", status);
  ((process as { reallyExit?: typeof process.exit }).reallyExit ?? process.exit)(status);
}

/** The whole of a hook's process: reads the payload, asks the guards, replies and exits. */
export function runHook(guards: Guards, options: RunOptions & { onPayload?(raw: string): void }): void {
  const { timeoutMs = TIMEOUT_MS, observe = process.argv.includes("--observe") } = options;
  const raw = readStdin(Date.now() + timeoutMs);
  options.onPayload?.(raw);
  let isAnswered = false;
  const answer = ({ status, stdout, stderr }: Reply) => {
    isAnswered = true;
    writeAll(1, stdout);
    writeAll(2, stderr);
    process.exitCode = status;
  };
  const finish = (reply: Reply) => {
    answer(reply);
    exit(reply.status);
  };
  const filled = { onLongRead: keepHeapSmall, ...options, observe };
  const blamed = (error: unknown) =>
    lastPlugin() ? `${causeOf(error)} (the plugin "${lastPlugin()}" ran last)` : error;
  const fail = (error: unknown) => finish(failedReply(raw, blamed(error), filled));
  process.on("uncaughtException", fail);
  // Hosts take a silent exit for no objection.
  process.on("exit", () => isAnswered || answer(failedReply(raw, blamed("a guard ended the process"), filled)));
  try {
    const at = process.argv.indexOf("--host");
    if (at >= 0) filled.host ??= findHost(options.hosts, process.argv[at + 1] ?? "");
  } catch (error) {
    fail(error);
  }
  // Most calls are decided by promises alone, before this tick, and those never pay for a timer.
  const startTimer = () => setTimeout(fail, timeoutMs, new Error(`the guards took more than ${timeoutMs} ms`));
  Promise.resolve().then(() => process.nextTick(startTimer));
  respond(raw, guards, filled).then(finish, fail);
}
