import { errorCode } from "@askfirst/files";

const LIMIT_MS = 1_000;

/** Runs a user's pattern under a time limit. Only a `vm` time-out can stop a regular expression that backtracks. */
export function withinTime<T>(what: string, work: () => T): T {
  try {
    return process.getBuiltinModule("node:vm").runInNewContext("work()", { work }, { timeout: LIMIT_MS });
  } catch (error) {
    if (errorCode(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(
      `${what} ran for more than ${LIMIT_MS} ms; the person has to simplify it, as by removing nested + or *`,
    );
  }
}
