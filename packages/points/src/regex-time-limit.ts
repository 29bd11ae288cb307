import { withinTime } from "@askfirst/files";

/** Runs a user's pattern over `chars` characters. It gets a second, and another for each million of them. */
export function withRegexTimeLimit<T>(what: string, work: () => T, chars = 0): T {
  const ms = 1_000 * (1 + Math.round(chars / 1_000_000));
  const fix = "the person has to simplify it, as by removing nested + or *";
  return withinTime(ms, `${what} ran for more than ${ms} ms; ${fix}`, work);
}
