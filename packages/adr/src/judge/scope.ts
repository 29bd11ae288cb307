import { compileGlobs } from "@askfirst/files/glob";
import type { Scope } from "../governs.js";
import type { AdrRecord, Affects } from "../record.js";

/** Whether the entry can be judged from this repository's files. */
export const isResolved = ({ type, repo }: Affects) => !repo && (type === "path" || type === "package");

export const isNegated = ({ negate, pattern }: Affects) => Boolean(negate) || /^!(?!\()/.test(pattern);

const barePattern = ({ pattern }: Affects) => pattern.replace(/^!(?!\()/, "");

/** Leaves out entries for another repository, and types other than `path` and `package`. */
export function scopeOf({ affects }: Pick<AdrRecord, "affects">): Scope {
  const patternsOf = (type: Affects["type"]) =>
    affects
      .filter((entry) => entry.type === type && isResolved(entry))
      .map((entry) => `${isNegated(entry) ? "!" : ""}${barePattern(entry)}`);
  return { paths: compileGlobs(patternsOf("path")), packages: patternsOf("package") };
}
