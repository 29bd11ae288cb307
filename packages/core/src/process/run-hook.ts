import { findHost, type Reply } from "../host.js";
import { failedReply, type Guards, type Options, respond, TIMEOUT_MS } from "./respond.js";
import { readStdin, writeAll } from "./stdio.js";

/** Over a long read V8 would grow its young generation to 100 MB, and gain no speed by it. */
function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}

/** The whole of a hook's process: reads the payload, asks the guards, replies and exits. */
export function runHook(guards: Guards, options: Options): void {
  const { timeoutMs = TIMEOUT_MS, observe = process.argv.includes("--observe") } = options;
  const raw = readStdin(Date.now() + timeoutMs);
  const finish = ({ status, stdout, stderr }: Reply) => {
    writeAll(1, stdout);
    writeAll(2, stderr);
    process.exit(status);
  };
  const filled = { onLongRead: keepHeapSmall, ...options, observe };
  const fail = (error: unknown) => finish(failedReply(raw, error, filled));
  process.on("uncaughtException", fail);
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
