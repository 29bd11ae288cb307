import type { ClarifyConfig } from "@askfirst/config";
import { type Context, deny, type Origin, type Verdict } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import type { Statements } from "./persons-words.js";
import { quoted, type Review } from "./review.js";

const SHOWN_FAULTS = 10;
const SHOWN_REPLIES = 8;
const SHOWN_TYPED = 3;

function recital({ replies, typed }: Statements): string[] {
  const latest = replies.filter((reply, at) => replies.findIndex(({ asked }) => asked === reply.asked) === at);
  const lines = [
    ...typed.slice(0, SHOWN_TYPED).map(({ text }) => `- typed ${quoted(text)}`),
    ...latest
      .slice(0, SHOWN_REPLIES)
      .map(({ question, answer }) => `- ${quoted(question.text)} -> ${quoted(answer.text)}`),
  ];
  return lines.length ? ["What the person last said:", ...lines.reverse()] : [];
}

function nextStep({ worker }: Origin, { labels }: ClarifyConfig, { host }: Context): string {
  if (worker) {
    return "a sub-agent cannot ask the person. Stop this part of the work, and hand this message to your parent agent.";
  }
  return [
    `ask what is still open with ${host.questions.tool}, including which branch the work lands on.`,
    `Run "askfirst clarify sync" to write the person's answers under "## ${labels.section[0]}",`,
    "correct or remove any line named above, then repeat the refused call.",
  ].join(" ");
}

/** `held` names what waits, such as "Starting a sub-agent". */
export function refusal(held: string, found: Review, config: ClarifyConfig, origin: Origin, context: Context): Verdict {
  const { ledger, faults, statements } = found;
  const place = (line?: number) => (ledger ? `${oneLine(ledger.file, 200)}${line ? `:${line}` : ""}: ` : "");
  const more = faults.length - SHOWN_FAULTS;
  const finding = [
    `askfirst (clarify): ${held} waits until the ledger's ${config.labels.section[0]} section holds the person's own answers.`,
    ...faults.slice(0, SHOWN_FAULTS).map(({ line, message }) => `- ${place(line)}${message}`),
    ...(more > 0 ? [`"askfirst clarify status" shows ${more} more.`] : []),
    ...recital(statements),
  ];
  return deny({
    wantsEvidence: true,
    code: "unclarified",
    summary: finding.join("\n"),
    next: nextStep(origin, config, context),
    files: ledger && [ledger.file],
  });
}
