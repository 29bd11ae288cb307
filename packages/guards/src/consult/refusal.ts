import type { RuleSet } from "@askfirst/config/light";
import { type Context, deny, type Origin, type Policy, type Verdict, warn } from "@askfirst/core";
import { approvalOptions } from "@askfirst/points/rules";
import { type Lack, lacksIn, WAIVER, waiver } from "./freshness.js";
import { loadFirst } from "./texts.js";

type Governed = [RuleSet, string[]][];

const about = (lacks: Lack[]) => ({ files: lacks.flatMap(({ files }) => files) });
const linesOf = (lacks: Lack[]) => lacks.map(({ line }) => line).join("\n");

function wayOut({ worker }: Origin, policy: Policy, context: Context): string {
  if (waiver(policy, context) === false) return "The person has declined to waive this, so do not ask again.";
  const text = `[${WAIVER}] The sources cannot be reached. May I work without them in this conversation?`;
  const { tool, input } = context.host.questions;
  const call = JSON.stringify(input([{ header: "Waiver", text, options: approvalOptions, multiSelect: false }]));
  const how = worker ? "hand this to your parent agent to ask" : `call ${tool} with this input`;
  return `Only if no source can be reached, ${how}:\n${call}`;
}

export function refusal(governed: Governed, origin: Origin, policy: Policy, context: Context): Verdict | undefined {
  const lacks = lacksIn(governed, policy, context);
  if (lacks.length === 0) return undefined;
  const next = `look up what you are about to write, then repeat the refused call. ${loadFirst(context.host)}`;
  const summary = `askfirst (consult): consult the sources before writing this.\n${linesOf(lacks)}`;
  return deny({
    wantsEvidence: true,
    code: "no-look-up",
    summary,
    next: `${next}\n${wayOut(origin, policy, context)}`,
    ...about(lacks),
  });
}

/** For changes that were seen only once they had been made. */
export function report(governed: Governed, policy: Policy, context: Context): Verdict | undefined {
  const lacks = lacksIn(governed, policy, context);
  if (lacks.length === 0) return undefined;
  const summary = `askfirst (consult): governed code changed while this command ran, with no look-up behind it.\n${linesOf(lacks)}`;
  const next = "nothing was reverted. Consult a source now, and check the change against it.";
  return warn({ code: "no-look-up", summary, next, ...about(lacks) });
}
