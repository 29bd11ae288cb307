import { type Answered, type AnswerOptions, answerPoint, requestsOpen } from "@askfirst/check";
import { CommandError, type Policy } from "@askfirst/core";
import { withoutMarks } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { isCancel, log, select, text } from "@clack/prompts";

const SKIP = { label: "Not now", value: "" };
const VERBS = [SKIP, { label: "Yes", value: "approve" }, { label: "No", value: "reject" }];
const OWN_WORDS = { label: "Something else", value: "\n" };

/** Puts each open request to the person. What was answered before they cancel is kept. */
export async function walkThrough(policy: Policy, spanMs?: number): Promise<Answered[]> {
  const answered: Answered[] = [];
  const asked = new Set<string>();
  for (const { point: id, subject } of await requestsOpen(policy)) {
    const point = policy.points.find((one) => one.id === id);
    const subjects = subject && (point?.kind !== "choice" || point.scope === "subject") ? [subject] : [];
    if (!point || asked.has(`${id} ${subjects}`)) continue;
    asked.add(`${id} ${subjects}`);
    const message = oneLine(`[${id}] ${point.asks} ${subjects}`, 600);
    const choices = (point.options ?? []).map((value) => ({ label: oneLine(withoutMarks(value)), value }));
    let reply = await select({ message, options: point.kind === "approval" ? VERBS : [SKIP, ...choices, OWN_WORDS] });
    if (reply === OWN_WORDS.value) reply = await text({ message });
    if (isCancel(reply)) break;
    const said = (point.kind === "approval" ? { verb: reply } : { text: reply }) as AnswerOptions;
    try {
      if (reply) answered.push(await answerPoint(policy, id, { ...said, subjects, spanMs, atTerminal: true }));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      log.warn(error.message);
    }
  }
  return answered;
}
