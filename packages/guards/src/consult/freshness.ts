import { conversationUnder, meaningOf, unrevokedExchanges } from "@askfirst/answers";
import type { RuleSet } from "@askfirst/config/light";
import type { Context, Policy } from "@askfirst/core";
import { namedPoint } from "@askfirst/points/rules";
import { listed } from "@askfirst/scrub";
import { isGateway, isLookUp, isSource, toolsOf } from "@askfirst/transcript";
import { named } from "./texts.js";

export const WAIVER = "consult.waiver";

/** A rule set that these changes do not meet. */
export interface Lack {
  files: string[];
  line: string;
}

/** Why the conversation holds no fresh look-up for this rule set; `undefined` when it does. */
function staleness({ sources, withinMinutes }: RuleSet, policy: Policy, context: Context): string | undefined {
  const calls = conversationUnder(policy, context)
    .completedCalls((tool) => isGateway(tool) || isSource(tool, sources))
    .filter(({ call }) => toolsOf(call).some((tool) => isSource(tool, sources)));
  const times = calls.filter(isLookUp).map(({ result }) => Date.parse(result.at ?? "") || 0);
  if (times.length === 0)
    return calls.length ? "The look-ups so far failed or found nothing." : "There has been none in this conversation.";
  const minutes = (context.now() - Math.max(...times)) / 60_000;
  return minutes <= withinMinutes ? undefined : `The last was ${Math.ceil(minutes)} minutes ago.`;
}

/** The person's latest word on working without a look-up; `undefined` if they have given none. */
export function waiver(policy: Policy, context: Context): boolean | undefined {
  const latest = unrevokedExchanges(policy, context)
    .flatMap(({ question, answer }) =>
      answer && namedPoint(question, [WAIVER]) ? meaningOf("approval", question, answer).state : [],
    )
    .findLast((state) => state !== "none");
  return latest === undefined || latest === "unclear" ? undefined : latest === "approved";
}

/** What is lacking for each rule set and the files that it governs. */
export function lacksIn(governed: [RuleSet, string[]][], policy: Policy, context: Context): Lack[] {
  const lacks = governed.flatMap(([set, files]) => {
    const why = staleness(set, policy, context);
    const needs = `needs a successful look-up within ${set.withinMinutes} minutes, in one of: ${named(set.sources)}.`;
    return why ? [{ files, line: `- ${listed(files)}${set.name ? ` (${set.name})` : ""} ${needs} ${why}` }] : [];
  });
  return lacks.length && waiver(policy, context) ? [] : lacks;
}
