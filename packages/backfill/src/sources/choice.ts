import { oneLine, scrub } from "@askfirst/scrub";
import { NO_ALTERNATIVE, NO_DECIDER, NO_REASON } from "./lead.js";

const WE = String.raw`\b(?:we|I|the (?:team|project|maintainers))(?:'ve| have| has| had)?(?: \w+ly| also| therefore| then)?`;
const DECIDED = new RegExp(
  String.raw`(?<!\b(?:if|when|once|until|whether|that) )${WE} (?:decided|chose|chosen|opted|agreed (?:to|on)|settled on|standardi[sz]ed? on|adopted|picked|selected|went with|rejected|ruled out|(?:switched|migrated|moved) (?:away|from|to))\b|^(?:design )?decision:|\b(?:was|were) (?:chosen|rejected in favou?r)\b|\bit was decided\b|^(?:decided|chose|opted)(?: to| on| against| for| not)\b|^chose .{1,60} over `,
  "i",
);
const PRACTICE = new RegExp(
  String.raw`${WE} (?:(?:will |do not |don't |never |always |only )?(?:use|store|keep|prefer|avoid|support|run|deploy|pin|vendor|rely on|depend on))\b|\bthis (?:project|library|package|service|repo\w*|module) (?:uses|avoids|does not use)\b`,
  "i",
);
const CHANGE =
  /^(?:switch(?:ed)?|migrated?|moved?|port(?:ed)?)\b.{0,60}?\b(?:from \S.{0,60}? to|away from)\b|^(?:switch(?:ed)?|migrated?) to\b|^replaced? .{1,60}? (?:with|by)\b|^(?:adopt|standardi[sz]e on|choose)\b|\bin favou?r of\b/i;
const DELIBERATE =
  /\b(?:deliberately|intentionally|by design|on purpose|design (?:decision|choice|goal)|philosophy is|non-goal|will (?:not|never) be supported)\b/i;
const REASON =
  /\b(?:because|since|so that|due to|in order to|to (?:avoid|keep|reduce|prevent)|the reason|as it|for (?:(?!historical)\w+ reasons|performance|simplicity))\b|, so\b/i;
const EXPLAINS =
  /^(?:this|it|that) (?:is because|keeps|avoids|lets|gives|means|allows|makes)\b|^(?:the reason|because|reason:|why:)/i;
const UNTIL = String.raw`(.{1,60}?)(?= (?:because|since|so|for|as|to|with|by|due|in|when|which)\b|[,;:(]|\.(?:\s|$)|$)`;
const CONTRAST = new RegExp(
  String.raw`\b(?:instead of|rather than|(?<=\b(?:chose|chosen|picked|selected|prefer|choose|went with)\b.{0,60})over) ${UNTIL}`,
  "i",
);
const FORMER = new RegExp(
  String.raw`(?:\b(?:switch|migrat|mov|port)\w*\b.{0,60}?\bfrom|^replaced?|^drop(?:ped)?|\b(?:rejected|ruled out|decided against)(?! because| in)) ${UNTIL}`,
  "i",
);
const UNSETTLED = /\?$|\b(?:TODO|FIXME|not (?:yet )?decided|for now|temporar\w+)\b/i;
const ADVICE = /\b(?:you (?:should|can|may|must)|advisable|recommended|could|would|following example)\b/i;
const LONGEST = 700;

export interface Choice {
  /** `decided` says so outright, `change` reports a replacement, `practice` and `deliberate` only describe. */
  kind: "decided" | "change" | "practice" | "deliberate";
  title: string;
  evidence: string;
  alternatives: string[];
  /** Whether the alternative looks like a product's name. */
  named: boolean;
  reasoned: boolean;
  missingEvidence: string[];
}

function titleOf(sentence: string): string {
  const [claim = ""] = sentence.split(
    /(?<=.{15}),? (?:because|since|so that|due to|in order to)\b|(?<=.{25})(?:, so |; )/i,
  );
  const title = claim
    .replace(/^(?:design )?decision:\s*|^note:\s*/i, "")
    .replace(/^we(?:'ve| have)? (?:decided|agreed|opted|chosen?) to /i, "")
    .replace(/^we(?:'ve| have)? (?:chosen?|picked|selected|went with|settled on|opted for|decided on|use) /i, "Use ")
    .replace(/[.:,]$/, "");
  return oneLine(title.charAt(0).toUpperCase() + title.slice(1), 100);
}

function kindOf(text: string, contrasts: boolean, reasoned: boolean): Choice["kind"] | undefined {
  if (DECIDED.test(text)) return "decided";
  if (ADVICE.test(text)) return undefined;
  if (CHANGE.test(text)) return "change";
  if (PRACTICE.test(text) && (contrasts || reasoned)) return "practice";
  if (contrasts && /^use\b|\b(?:uses|using|used)\b/i.test(text) && reasoned) return "practice";
  return DELIBERATE.test(text) ? "deliberate" : undefined;
}

/** The choice that an English sentence states. `next` is the text that follows it. */
export function choiceIn(sentence: string, next: string): Choice | undefined {
  if (sentence.length > LONGEST || UNSETTLED.test(sentence)) return undefined;
  const plain = sentence.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/\*\*|`/g, "");
  const explained = EXPLAINS.test(next) || REASON.test(next);
  const reasoned = REASON.test(plain) || explained;
  // A quoted sentence is an example, not a statement.
  const kind = kindOf(plain.replace(/["“][^"”]*["”]/g, ""), CONTRAST.test(plain), reasoned);
  if (!kind) return undefined;
  // Scrubbed before it is cut, since half a secret is no longer recognised.
  const text = scrub(plain);
  const other = (CONTRAST.exec(text) ?? FORMER.exec(text))?.[1];
  return {
    kind,
    title: titleOf(text),
    evidence: oneLine(explained ? `${sentence} ${next}` : sentence, 500),
    alternatives: other ? [other] : [],
    named: /^(?:an? |the |using )?[A-Za-z]*[A-Z][\w.-]*(?: [\w.-]+)?$/.test(other ?? ""),
    reasoned,
    missingEvidence: [...(reasoned ? [] : [NO_REASON]), ...(other ? [] : [NO_ALTERNATIVE]), NO_DECIDER],
  };
}
