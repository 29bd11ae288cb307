import { conversationUnder, meaningOf, unrevokedExchanges } from "@askfirst/answers";
import type { RuleSet } from "@askfirst/config/light";
import type { Change, Context, Policy } from "@askfirst/core";
import { matchesGlobs } from "@askfirst/files";
import { namedPoint } from "@askfirst/points/rules";
import { listed } from "@askfirst/scrub";
import { isGateway, isLookUp, isSource, toolsOf } from "@askfirst/transcript";
import { governedPaths } from "./rule-sets.js";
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

export async function lacksOf(changes: Change[], policy: Policy, context: Context): Promise<Lack[]> {
  // Removing, restoring or formatting code claims nothing about how anything works.
  const written = changes.filter((change) => change.action === "write" && !change.folder && !change.by);
  const lacks = (written.length ? await governedPaths(policy, context) : []).flatMap(([set, globs]) => {
    const governs = ({ file, ignoreCase }: Pick<Change, "file" | "ignoreCase">) =>
      matchesGlobs(globs, file, ignoreCase);
    const files = written
      .filter((change) => governs(change) && !(change.movedFrom && governs(change.movedFrom)))
      .map(({ file }) => file);
    const why = files.length ? staleness(set, policy, context) : undefined;
    const needs = `needs a successful look-up within ${set.withinMinutes} minutes, in one of: ${named(set.sources)}.`;
    return why ? [{ files, line: `- ${listed(files)}${set.name ? ` (${set.name})` : ""} ${needs} ${why}` }] : [];
  });
  return lacks.length && waiver(policy, context) ? [] : lacks;
}
