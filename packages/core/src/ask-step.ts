import type { Question } from "@askfirst/transcript";
import type { Context } from "./context.js";

const HAND_UP =
  "a sub-agent cannot ask the person. Stop this part of the work, and hand this to your parent agent to ask:";

/** The step that ends a refusal: one question call that is ready to send. */
export function askStep(questions: Question[], { worker }: { worker?: string }, { host }: Context): string {
  const { tool, perCall, input, ifAbsent } = host.questions;
  const rest = questions.length - perCall;
  return [
    worker ? HAND_UP : `call ${tool} with this input, then repeat the refused call.`,
    JSON.stringify(input(questions.slice(0, perCall))),
    ...(rest > 0 ? [`One call holds ${perCall} questions. Repeating the refused call brings the other ${rest}.`] : []),
    ...(ifAbsent && !worker ? [ifAbsent] : []),
  ].join("\n");
}
