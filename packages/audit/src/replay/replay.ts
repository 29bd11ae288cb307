import { findingOf } from "@askfirst/hooks";
import { oneLine } from "@askfirst/scrub";
import { playBack } from "./play-back.js";
import { objects, type PlaybackOptions } from "./step.js";

export interface ReplayedCall {
  tool: string;
  verdict: "pass" | "deny" | "ask" | "unverified";
  id: string;
  at?: string;
  /** The file or the command. */
  subject?: string;
  /** What the guards found, for a call that they would hold or report, or why it is unverified. */
  reason?: string;
  /** A guard in warn mode would report it. */
  warned?: true;
  worker?: string;
}

const SUBJECT_CHARS = 200;
const REASON_CHARS = 600;

/** Every call of a recorded conversation, with what today's guards would say to it. Throws `CannotVerify`. */
export async function replay(path: string, options: PlaybackOptions): Promise<ReplayedCall[]> {
  const calls: ReplayedCall[] = [];
  for await (const step of playBack(path, options).steps) {
    if (step.kind !== "call") continue;
    const { call, judged, worker } = step;
    const replayed: ReplayedCall = {
      tool: call.tool,
      verdict: judged?.ruling.decision ?? "pass",
      id: call.id,
      at: call.at,
      worker,
    };
    calls.push(replayed);
    if (!judged) continue;
    const subject = judged.command ?? judged.changes[0]?.file;
    const objections = judged.ruling.verdicts.filter(objects);
    if (subject) replayed.subject = oneLine(subject.slice(0, SUBJECT_CHARS * 10), SUBJECT_CHARS);
    if (objections.length)
      replayed.reason = oneLine(objections.map((verdict) => findingOf(verdict).summary).join(" "), REASON_CHARS);
    if (objections.length && replayed.verdict === "pass") replayed.warned = true;
    if (judged.unverified && replayed.verdict === "pass") {
      replayed.verdict = "unverified";
      replayed.reason = oneLine(judged.unverified, REASON_CHARS);
    }
  }
  return calls;
}
