import { once } from "@askfirst/files";
import type { Ruling } from "@askfirst/hooks";
import { type Format, openTranscript, type ToolCall, type ToolResult } from "@askfirst/transcript";
import { heldBy, objects } from "./step.js";

function keepsResults(path: string, format: Format): boolean {
  const questions = new Set<string>();
  for (const evidence of openTranscript(path, { format }).read()) {
    if (evidence.kind === "call" && format.isQuestionTool(evidence.tool)) questions.add(evidence.id);
    if (evidence.kind === "result" && !questions.has(evidence.callId)) return true;
  }
  return false;
}

/** Follows an abridged recording: one whose calls have no working folder, and no results but perhaps the answers. */
export function lostResults(path: string, format: Format) {
  const isAbridged = once(() => !keepsResults(path, format));
  /** The questions whose answers have not come, by call. */
  const unanswered = new Map<string, string>();
  let lacksLookUps = false;

  return {
    /** The result to assume for a call, where the recording has left it out. */
    assumed(call: ToolCall, isJudged: boolean): ToolResult | undefined {
      if (call.cwd || !isAbridged()) return undefined;
      if (format.isQuestionTool(call.tool)) return void unanswered.set(call.id, JSON.stringify(call.input));
      lacksLookUps ||= !isJudged;
      const { id: callId, offset, at } = call;
      return { kind: "result", callId, ok: true, refused: false, byHook: false, text: "", data: undefined, offset, at };
    },
    arrived: ({ callId }: ToolResult) => unanswered.delete(callId),
    lacksAnswers: () => unanswered.size > 0,
    /** Whether every objection might have been met by a result that was left out. */
    excuses(ruling: Ruling): boolean {
      const objections = ruling.verdicts.filter(objects);
      const wasAsked = (point: string) => [...unanswered.values()].some((input) => input.includes(`[${point}]`));
      return (
        objections.length > 0 &&
        objections.every((verdict) => {
          if (verdict.guard === "consult") return lacksLookUps;
          if (verdict.guard === "clarify") return unanswered.size > 0;
          const held = heldBy({ verdicts: [verdict] });
          return held.length > 0 && held.every(({ point }) => wasAsked(point));
        })
      );
    },
  };
}
