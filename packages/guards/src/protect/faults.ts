import { type Context, deny, inMode, type Policy, type Verdict } from "@askfirst/core";

/** Nothing can be judged by a broken policy. Mending it is the one change left, and protect puts that to the person. */
export function faultRefusal({ faults, config }: Policy, context: Context): Verdict | undefined {
  const files = faults.map(({ file }) => file);
  const problems = faults.flatMap(({ messages }) => messages).join("\n");
  const summary = `askfirst lets only reading and repairing pass until its configuration can be read.\n${problems}`;
  const next = `mend ${files.join(", ")}; the person will be asked to approve that edit.`;
  return inMode(config?.ask, context, deny({ code: "broken-policy", summary, next, files }));
}
