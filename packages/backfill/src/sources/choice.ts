import { oneLine, scrub } from "@askfirst/scrub";
import { NO_ALTERNATIVE, NO_DECIDER, NO_REASON } from "../handoff/missing.js";

const DECIDED =
  /(?<!\b(?:if|when|once|until|whether|that) )\b(?:we|I|the team)(?:'ve| have| has)?(?: \w+ly)? (?:decided|chose|chosen|opted|agreed to|settled on|went with)\b|^(?:design )?decision:|\b(?:was|were) chosen\b/i;
const CONTRAST = /\b(?:instead of|rather than|in favou?r of|deliberately|by design)\b/i;
const REPLACED =
  /^(?:(?:switch|migrat|mov)\w* (?:.{0,60}? )?from .{1,60}? to|replaced? .{1,60}? with|use .{1,60}? (?:instead of|over)) /i;
const REASON = /\b(?:because|since|so that|due to|in order to|to avoid)\b/i;
const ALTERNATIVE =
  /(?:\b(?:instead of|rather than|(?<=\b(?:chosen?|use)\b.{0,60})over)|^(?:switch|migrat|mov)\w*\b.{0,60}?\bfrom|^replaced?) (.{1,60}?)(?= (?:because|since|so|for|as|to|with|due|in)\b|[,;:(]|\.(?:\s|$)|$)/i;
const LONGEST = 700;

export interface Choice {
  /** Only `decided` says so outright. */
  kind: "decided" | "replaced" | "contrast";
  title: string;
  evidence: string;
  alternatives: string[];
  reasoned: boolean;
  missingEvidence: string[];
}

function titleOf(sentence: string): string {
  const [claim = ""] = sentence.split(/(?<=.{15}),? (?:because|since|so that|due to|in order to)\b/i);
  const title = claim
    .replace(/^(?:design )?decision:\s*/i, "")
    .replace(/^we(?:'ve| have)? (?:decided|agreed|opted|chosen?) to /i, "")
    .replace(/^we(?:'ve| have)? (?:chosen?|went with|settled on|opted for|decided on|use) /i, "Use ")
    .replace(/[.:,]$/, "");
  return oneLine(title.charAt(0).toUpperCase() + title.slice(1), 100);
}

/** The choice that an English sentence states. `next` is the text that follows it. */
export function choiceIn(sentence: string, next: string): Choice | undefined {
  if (sentence.length > LONGEST || sentence.endsWith("?")) return undefined;
  const plain = sentence.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/\*\*|`/g, "");
  // A quoted sentence is an example, not a statement.
  const own = plain.replace(/["“][^"”]*["”]/g, "");
  const kind = DECIDED.test(own) ? "decided" : REPLACED.test(own) ? "replaced" : CONTRAST.test(own) && "contrast";
  if (!kind) return undefined;
  const explained = REASON.test(next);
  const reasoned = explained || REASON.test(plain);
  // Scrubbed before it is cut, since half a secret is no longer recognised.
  const text = scrub(plain);
  const other = ALTERNATIVE.exec(text)?.[1];
  return {
    kind,
    title: titleOf(text),
    evidence: oneLine(explained ? `${sentence} ${next}` : sentence, 500),
    alternatives: other ? [other] : [],
    reasoned,
    missingEvidence: [...(reasoned ? [] : [NO_REASON]), ...(other ? [] : [NO_ALTERNATIVE]), NO_DECIDER],
  };
}
