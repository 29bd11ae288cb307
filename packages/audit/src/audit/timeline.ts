import { join } from "node:path";
import { stateFolder, statOf } from "@askfirst/files";
import { findingOf, readLog } from "@askfirst/hooks";
import { oneLine } from "@askfirst/scrub";
import { ran, type Step } from "../replay/step.js";
import type { TimelineEntry } from "./report.js";

const MOST_ENTRIES = 2_000;
/** Room beyond the cap, for the entries that an error is about. */
const MOST_FLAGGED = 500;
const TEXT_CHARS = 400;
const NO_ANSWER = {
  answered: "",
  declined: "The question was declined.",
  unanswered: "The question came back without an answer.",
  "timed-out": "The question timed out.",
  "hook-supplied": "A hook answered, not a person.",
};

/** Scrubs more than is shown, so that the cut cannot halve a secret. The copy lets go of the long original. */
const clipped = (text: string) => Buffer.from(oneLine(text.slice(0, TEXT_CHARS * 4), TEXT_CHARS)).toString();

/** Why a call was refused: as today's guards find it, else as the log has it. The host's text is the hook's orders to the agent. */
function refusalSummary({ call, judged }: Extract<Step, { kind: "result" }>, root: string): string {
  const held = judged?.ruling.verdicts.filter(({ decision }) => decision === "deny" || decision === "ask") ?? [];
  const summaries = held.length ? held.map((verdict) => findingOf(verdict).summary) : loggedRefusals(root).get(call.id);
  return summaries?.join(" ") ?? "Stopped by the person, by the host, or by a rule that no longer holds.";
}

/** The log is read once for all the conversations of a run, and again when it has grown. */
let logged: { stamp: string; byCall: Map<string | undefined, string[]> } | undefined;

function loggedRefusals(root: string) {
  const stamp = `${root} ${statOf(join(stateFolder(root), "log.jsonl"))?.size}`;
  if (logged?.stamp === stamp) return logged.byCall;
  const refusals = readLog(root).filter(
    ({ decision, callId }) => callId && (decision === "deny" || decision === "ask"),
  );
  logged = { stamp, byCall: new Map(refusals.map(({ callId, reason }) => [callId, [reason]])) };
  return logged.byCall;
}

function entriesOf(step: Step, flagged: boolean, questionTool: string, root: string): TimelineEntry[] {
  if (step.kind === "call") return [];
  if (step.kind === "rewind") return [{ kind: "rewind", at: step.at, text: "The conversation was rewound." }];
  if (step.kind === "words") {
    return ["typed", "mid-turn", "sdk"].includes(step.source) ? [{ kind: "prompt", at: step.at, text: step.text }] : [];
  }
  if (step.kind === "exchange") {
    const { question, answer, outcome, at } = step;
    const text = question.header.includes("[") ? `${question.header} ${question.text}` : question.text;
    return [
      { kind: "question", at, text, detail: question.options.map(({ label }) => label).join(" / ") },
      answer
        ? { kind: "answer", at, text: answer.text, detail: answer.note }
        : { kind: "no-answer", at, text: NO_ANSWER[outcome] },
    ];
  }
  const { call, result, judged } = step;
  if (!judged || call.tool === questionTool) return [];
  const files = judged.changes.filter(({ swept }) => !swept).map(({ file }) => file);
  const { command } = judged;
  const text = files.join(", ") || command || call.tool;
  if (result.refused) return [{ kind: "refusal", at: call.at, text, detail: refusalSummary(step, root) }];
  if (!ran(step) || (files.length === 0 && !flagged)) return [];
  return [{ kind: "write", at: call.at, text, detail: command ?? call.tool, ...(flagged && { flagged }) }];
}

/** Collects the first entries of a conversation, and counts the rest. */
export function cappedTimeline(questionTool: string, root: string) {
  const timeline = {
    entries: [] as TimelineEntry[],
    omitted: 0,
    /** Returns the last entry that the step added. */
    add(step: Step, flagged = false): TimelineEntry | undefined {
      let last: TimelineEntry | undefined;
      for (const { text, detail, ...entry } of entriesOf(step, flagged, questionTool, root)) {
        if (timeline.entries.length >= MOST_ENTRIES + (flagged ? MOST_FLAGGED : 0)) timeline.omitted++;
        else {
          last = { ...entry, text: clipped(text), ...(detail && { detail: clipped(detail) }) };
          timeline.entries.push(last);
        }
      }
      return last;
    },
  };
  return timeline;
}
