import { isSameText } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { declares, isLayoutOnly, stubFault } from "@askfirst/points/rules";
import { type Checkout, committedTextOf } from "./checkout.js";
import type { Change, Exemption, Facts, Subject } from "./request.js";

export interface FactSources {
  checkout: Checkout;
  /** The most characters that a stub may add. */
  stubChars?: number;
  /** Whether a command of the agent's created this file, and was told that it may undo that. */
  wasCreatedUnanswered?(path: string): boolean;
}

function exemptionOf(change: Change, { id }: CompiledPoint, sources: FactSources): Exemption | undefined {
  const { checkout, stubChars } = sources;
  const before = change.folder || change.movedTo ? undefined : change.before();
  if (before === undefined) return undefined;
  if (isLayoutOnly(change.file, before, change.after())) return "layout";
  if (checkout.isUnmerged(change.file)) return "merge";
  const mayUndo =
    change.action === "delete"
      ? !stubFault(id, before, "", stubChars) || sources.wasCreatedUnanswered?.(change.path)
      : change.after() !== undefined;
  return mayUndo && isSameText(change.after(), committedTextOf(change, checkout)) ? "undo" : undefined;
}

/** What a subject's change says for itself. This may run git, so it is left until no answer has covered the subject. */
export function factsOf({ change, file }: Subject, point: CompiledPoint, sources: FactSources): Facts {
  if (!change || change.file !== file) return {};
  const text = change.after() ?? "";
  const isMarked = (state: "absent" | "inferred") =>
    point.kind === "choice" && point.allowed_provenance.includes(state) && declares(text, point.id, state);
  const stub = isMarked("absent")
    ? { fault: stubFault(point.id, text, committedTextOf(change, sources.checkout), sources.stubChars) }
    : undefined;
  if (stub && !stub.fault) return { stub };
  return { stub, ...(isMarked("inferred") && { inferred: true }), exempt: exemptionOf(change, point, sources) };
}
