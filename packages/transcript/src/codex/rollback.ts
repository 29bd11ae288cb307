import { fieldsOf } from "../fields.js";
import { parseEntry, readLines } from "../lines.js";

export const ROLLED_BACK = "thread_rolled_back";

/** Older versions rewind within the rollout, by a number of prompts. Returns where the line at `end` goes back to. */
export function rolledBackTo(path: string, end: number): number | undefined {
  const prompts: number[] = [];
  let to: number | undefined;
  for (const { offset, bytes } of readLines(path, 0)) {
    if (offset > end) break;
    const mayMatter = bytes.includes('"user_message"') || bytes.includes(ROLLED_BACK);
    const { type, num_turns: turns } = fieldsOf(mayMatter && parseEntry(bytes)?.payload);
    if (type === "user_message") prompts.push(offset);
    else if (type === ROLLED_BACK) to = Number(turns) > 0 ? prompts.splice(-Number(turns))[0] : undefined;
  }
  return to;
}
