import { type Context, deny, type Verdict } from "@askfirst/hooks";
import { oneLine } from "@askfirst/scrub";
import type { Question } from "@askfirst/transcript";

const HAND_UP =
  "Next: a sub-agent cannot ask the person. Stop this part of the work, and hand this to your parent agent to ask:";

/** A few names in a sentence. */
export function listed(names: string[], most = 4): string {
  const unique = [...new Set(names)];
  const shown = unique.slice(0, most).map((name) => oneLine(name, 200));
  return unique.length > most ? `${shown.join(", ")} and ${unique.length - most} more` : shown.join(", ");
}

/** The step that ends a refusal: one question call that is ready to send. */
export function askStep(questions: Question[], { worker }: { worker?: string }, { host }: Context): string {
  const { tool, perCall, input, ifAbsent } = host.questions;
  const rest = questions.length - perCall;
  return [
    worker ? HAND_UP : `Next: call ${tool} with this input, then repeat the refused call.`,
    JSON.stringify(input(questions.slice(0, perCall))),
    ...(rest > 0 ? [`One call holds ${perCall} questions. Repeating the refused call brings the other ${rest}.`] : []),
    ...(ifAbsent && !worker ? [ifAbsent] : []),
  ].join("\n");
}

/** The refusal for evidence that cannot be read. Asking again would not help, so it does not say to. */
export function unverified(guard: string, { message }: Error): Verdict {
  const next = "Next: repeat the call once. If it is refused again, stop and show the person this message.";
  return deny(`askfirst (${guard}) cannot verify this call: ${message}.\n\n${next}`);
}
