import type { Change } from "@askfirst/hooks";
import type { ToolCall } from "@askfirst/transcript";

/** The text of one write, and what it replaced. */
export interface Written {
  change: Change;
  before: string;
  after: string;
  /** `after` is the whole file, so its line numbers are the file's. */
  whole: boolean;
}

/** An edit to a file that has since changed cannot be applied, but its input still shows what it put in. */
function replaced({ input }: ToolCall, key: string): string {
  const edits: (ToolCall["input"] | null)[] = Array.isArray(input.edits) ? input.edits : [input];
  return edits.flatMap((edit) => (typeof edit?.[key] === "string" ? edit[key] : [])).join("\n\n");
}

/** What a call wrote in its own words. Moving, formatting and restoring a file say nothing new. */
export function writtenBy(call: ToolCall, changes: Change[]): Written[] {
  return changes.flatMap((change): Written[] => {
    if (change.action !== "write" || change.folder || change.swept || change.movedFrom || change.by) return [];
    const after = change.after();
    if (after !== undefined) return [{ change, before: change.before() ?? "", after, whole: true }];
    const part = change.appends ?? replaced(call, "new_string");
    return part ? [{ change, before: replaced(call, "old_string"), after: part, whole: false }] : [];
  });
}
