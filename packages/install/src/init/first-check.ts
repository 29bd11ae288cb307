// Makes the first `check` no surprise.
import { checkRepository, foundNote } from "@askfirst/check";
import { loadPolicy } from "@askfirst/core";
import { GitUnavailable } from "@askfirst/files";
import { printable } from "@askfirst/scrub";
import { applyChanges, planChanges } from "../changes.js";

const SHOWN = 5;

/** Notes the work that a `first` installation found under way, and warns of what `check` will still fail on. */
export async function firstCheck(root: string, first: boolean): Promise<string[]> {
  try {
    const policy = first ? await loadPolicy(root) : undefined;
    if (policy) applyChanges(root, planChanges(root, foundNote(policy)));
    const errors = (await checkRepository(root)).findings.filter(({ severity }) => severity === "error");
    const lines = errors.slice(0, SHOWN).map(({ file, line, message }) => printable(`${file}:${line}: ${message}`));
    if (errors.length > SHOWN) lines.push(`And ${errors.length - SHOWN} more, which it lists.`);
    return errors.length ? [["askfirst check will fail until you mend this:", ...lines].join("\n  ")] : [];
  } catch (error) {
    if (error instanceof GitUnavailable) return [];
    throw error;
  }
}
