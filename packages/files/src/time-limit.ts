import { errorCode } from "./text.js";

/** Only a `vm` time-out can stop a loop, or a regular expression that backtracks. `complaint` is the error that it becomes. */
export function withinTime<T>(timeout: number, complaint: string, work: () => T): T {
  try {
    return process.getBuiltinModule("node:vm").runInNewContext("work()", { work }, { timeout });
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Error(complaint) : error;
  }
}
