import { type Context, deny, type Verdict } from "@askfirst/hooks";
import { inMode } from "../mode.js";
import type { Policy } from "../policy.js";

/** Nothing can be judged by a broken policy. Mending it is the one change left, and protect puts that to the person. */
export function faultRefusal({ faults, config }: Policy, context: Context): Verdict | undefined {
  const files = faults.map(({ file }) => file);
  const problems = faults.flatMap(({ messages }) => messages).join("\n");
  const next = `Next: mend ${files.join(", ")}; the person will be asked to approve that edit. Reading works meanwhile.`;
  const reason = `askfirst refuses changes until its configuration can be read.\n${problems}\n\n${next}`;
  return inMode(config?.ask, context, deny(reason, { files }));
}
