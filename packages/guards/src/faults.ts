import { type Change, confirm, deny, type Verdict } from "@askfirst/hooks";
import type { Policy } from "./policy.js";

/** Nothing can be judged by a broken policy, so only mending it is possible, and the person has to agree to that. */
export function faultVerdict({ faults }: Policy, changes: Change[]): Verdict {
  const files = faults.map(({ file }) => file);
  const problems = faults.flatMap(({ messages }) => messages).join("\n");
  if (changes.length > 0 && changes.every(({ file }) => files.includes(file))) {
    return confirm(`askfirst: the agent wants to mend ${files.join(", ")}, which decides what is gated.`, { files });
  }
  const next = `Next: mend ${files.join(", ")}; the person will be asked to approve that edit. Reading works meanwhile.`;
  return deny(`askfirst refuses changes until its configuration can be read.\n${problems}\n\n${next}`, { files });
}
