import type { OpencodeLine } from "@askfirst/transcript";
import type { Message, Part } from "./opencode-api.js";

type Timed = Extract<OpencodeLine, { at: string }>;

/** How opencode introduces a `!` command, which it stores like a call of the agent's. */
const RUN_BY_PERSON = "The following tool was executed by the user";

const timeOf = (milliseconds: number) => new Date(milliseconds).toISOString();

/** What the person typed. Of a slash command's template that is the arguments, with which the plugin marks it. */
export function typedIn(parts: Part[]): string {
  const texts = parts.filter(({ type, synthetic, ignored }) => type === "text" && !synthetic && !ignored);
  return [...new Set(texts.map(({ text, metadata }) => metadata?.askfirstTyped ?? text))].join("\n");
}

/** The evidence in a conversation's messages, by time, and the id that the next call named `callID` will have there. */
export function linesOf(messages: Message[]): { lines: Timed[]; idOf(callID: string): string } {
  // Some providers number their calls anew in each reply.
  const uses = new Map<string, number>();
  const idOf = (callID: string) => (uses.has(callID) ? `${callID}#${uses.get(callID)}` : callID);

  function finished({ callID = "", tool = "", state }: Part, { path, time: sent }: Message["info"]): Timed[] {
    if (state?.status !== "completed" && state?.status !== "error") return [];
    const { input, output, error, metadata = {}, time } = state;
    const id = idOf(callID);
    uses.set(callID, (uses.get(callID) ?? 0) + 1);
    const failed = state.status === "error";
    const start = time?.start ?? sent.created;
    const outcome = { ok: !failed && !metadata.exit, refused: failed && !metadata.interrupted };
    const said = { text: output ?? error ?? "", answers: metadata.answers };
    return [
      { type: "call", at: timeOf(start), id, tool, input, cwd: path?.cwd },
      { type: "result", at: timeOf(Math.max(start, time?.end ?? 0)), id, ...outcome, ...said },
    ];
  }

  const ownCommands = new Set<string | undefined>();
  const lines = messages.flatMap(({ info, parts }): Timed[] => {
    if (info.role !== "user")
      return ownCommands.has(info.parentID) ? [] : parts.flatMap((part) => finished(part, info));
    if (parts.some(({ synthetic, text }) => synthetic && text === RUN_BY_PERSON)) ownCommands.add(info.id);
    const text = typedIn(parts);
    return text ? [{ type: "words", at: timeOf(info.time.created), text }] : [];
  });
  return { lines: lines.sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at)), idOf };
}
