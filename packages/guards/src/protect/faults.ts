import type { Policy } from "@askfirst/core";
import { askfirstArguments, type Context, deny, inMode, type ShellEvent, type Verdict } from "@askfirst/core";
import { actsOnlyOnFiles, gitSubcommand, type Invocation } from "@askfirst/shell/invocations";

/** Nothing can be judged by a broken policy. Mending it is the one change left, and protect puts that to the person. */
export function faultRefusal({ faults, config }: Policy, context: Context): Verdict | undefined {
  const files = faults.map(({ file }) => file);
  const problems = faults.flatMap(({ messages }) => messages).join("\n");
  const summary = `askfirst lets only reading and repairing pass until its configuration can be read.\n${problems}`;
  const next = `mend ${files.join(", ")}; the person will be asked to approve that edit.`;
  return inMode(config?.ask, context, deny({ code: "broken-policy", summary, next, files }));
}

/** Whether a command only reads or repairs. The files that it changes are judged as any write is. */
export function readsOrRepairs({ commands, changes, opaque, usesHistory }: ShellEvent): boolean {
  function isRepair(invocation: Invocation): boolean {
    const subcommand = gitSubcommand(invocation) ?? "";
    const restores = ["restore", "checkout", "apply"].includes(subcommand) && changes.length > 0 && !usesHistory;
    return (
      restores ||
      (subcommand !== "" && invocation.argv.includes("--abort")) ||
      askfirstArguments(invocation) !== undefined
    );
  }
  const isAccounted = !opaque || commands.some((invocation) => invocation.opaque);
  return isAccounted && commands.every((invocation) => actsOnlyOnFiles(invocation) || isRepair(invocation));
}
