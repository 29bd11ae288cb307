import { withinTime } from "@askfirst/files";

const PLUGIN_MS = 5_000;

// No timer fires while a loop holds the thread, and a `vm` time-out ends at the first `await`. Another thread can stop it.
const WATCHDOG = `setTimeout(() => {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.terminateExecution");
  session.disconnect();
}, ${PLUGIN_MS + 1_000})`;

export class TookTooLong extends Error {
  constructor() {
    super(`it took more than ${PLUGIN_MS / 1_000} seconds`);
  }
}

/** Runs a plugin's code, and throws `TookTooLong` where it hangs in any way. */
export function inTime<T>(work: () => T): T {
  const late = new TookTooLong();
  let result: T;
  try {
    result = withinTime(PLUGIN_MS, late.message, work);
  } catch (error) {
    throw (error as Error | undefined)?.message === late.message ? late : error;
  }
  if (typeof (result as Promise<unknown> | undefined)?.then !== "function") return result;
  const watchdog = new (process.getBuiltinModule("node:worker_threads").Worker)(WATCHDOG, { eval: true, execArgv: [] });
  watchdog.on("error", () => {}).unref();
  let timer: NodeJS.Timeout;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(reject, PLUGIN_MS, late);
  });
  return Promise.race([result, deadline]).finally(() => {
    clearTimeout(timer);
    void watchdog.terminate();
  }) as T;
}
