import { errorCode } from "@askfirst/files";

/** Only a `vm` time-out can stop a regular expression that backtracks. `complaint` is the error that it becomes. */
export function withinTime<T>(timeout: number, complaint: string, work: () => T): T {
  try {
    return process.getBuiltinModule("node:vm").runInNewContext("work()", { work }, { timeout });
  } catch (error) {
    throw errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Error(complaint) : error;
  }
}

/** Runs a user's pattern over `chars` characters. It gets a second, and another for each million of them. */
export function withPatience<T>(what: string, work: () => T, chars = 0): T {
  const ms = 1_000 * (1 + Math.round(chars / 1_000_000));
  const fix = "the person has to simplify it, as by removing nested + or *";
  return withinTime(ms, `${what} ran for more than ${ms} ms; ${fix}`, work);
}
