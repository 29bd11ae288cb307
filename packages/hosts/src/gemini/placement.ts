import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Call, Origin } from "@askfirst/core";
import { geminiFormat, readTranscript } from "@askfirst/transcript";
import { text } from "../shared/input.js";
import { leavesHostToGuess } from "./paths.js";
import { PLAN_TOOL, WRITE_TOOLS } from "./tools.js";

const ENTER_PLAN_TOOL = "enter_plan_mode";
/** The call also succeeds when the person declines. */
const ENTERED = "Switching to Plan mode";
/** The relative paths that Plan mode lets the agent write. It takes them from its own folder. */
const PLAN_NAME = /^(?:\.\/)?(?:plans\/)?[\w-]+\.md$/;

/** What a write's relative path leaves open, since no payload says whether the host is in Plan mode. */
export interface Placement {
  /** The call is taken to be about this plan. */
  plan?: string;
  /** The call may be about this plan, and is judged as a change to the repository. */
  possiblePlan?: string;
  /** Why the call cannot be judged as it is spelled, and how to spell it. */
  refusal?: string;
}

/** Between turns the person may switch modes, and that leaves no reliable trace. */
function isPlanningThisTurn(path: string): boolean {
  const transcript = readTranscript(path, { format: geminiFormat });
  const switches = transcript.completedCalls((tool) => tool === ENTER_PLAN_TOOL || tool === PLAN_TOOL);
  const latest = switches.findLast(({ call, result }) => call.tool === PLAN_TOOL || result.text.startsWith(ENTERED));
  if (latest?.call.tool !== ENTER_PLAN_TOOL) return false;
  return !transcript.words().some(({ source, offset }) => source === "typed" && offset > latest.result.offset);
}

export function placementOf(call: Call, { conversation, cwd, transcript }: Origin): Placement {
  if (!WRITE_TOOLS.includes(call.tool)) return {};
  const path = text(call.input.file_path);
  const isGuess = leavesHostToGuess(call, cwd);
  const reason = `askfirst: there is no ${path} in ${cwd}, and Gemini CLI would guess which file is meant.`;
  const refusal = isGuess ? `${reason}\nMake the call again, and give its absolute path.` : undefined;
  if (!transcript || !PLAN_NAME.test(path)) return { refusal };
  const folder = join(dirname(dirname(transcript)), conversation, "plans");
  const plan = join(folder, path);
  if (isGuess && existsSync(plan)) return { plan };
  if (isGuess) return { refusal };
  const isNew = !existsSync(join(cwd, path));
  const isPlan = isNew && existsSync(folder) && existsSync(transcript) && isPlanningThisTurn(transcript);
  return isPlan ? { plan } : { possiblePlan: plan };
}
