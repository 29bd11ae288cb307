import { oneLine, scrub } from "@askfirst/scrub";
import { isDocument } from "../kinds.js";
import { citedPlace } from "./citations.js";
import type { Finding } from "./schema.js";
import { termsOf } from "./subject.js";

export const NO_REASON = "The source gives no reason.";
export const NO_ALTERNATIVE = "The source names no alternative.";
export const NO_DECIDER = "Who decided, and whether it still holds, is not confirmed.";
export const STATE_ONLY = "Code proves state, not intent: nothing here shows that this was a deliberate choice.";

/** Letters and digits alone, so that wrapping, emphasis and comment marks make no difference. */
export const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export function isQuoted(quotation: string, cited: string[]): boolean {
  const letters = lettersOf(quotation);
  return letters !== "" && lettersOf(scrub(cited.join("\n"))).includes(letters);
}

/** What a finding claims, and its citations do not show. */
export function unshown(finding: Finding, quotation: string, cited: string[]): string[] {
  const { title, citations, alternatives, inference } = finding;
  const shown = new Set(termsOf([...citations, ...cited].join(" ")));
  const isShown = (term: string) => shown.has(term);
  const isBorneOut = isQuoted(quotation, cited);
  const isCode = (citation: string) => !isDocument(citedPlace(citation)?.path ?? ".md");
  return [
    quotation && !isBorneOut && `The citations do not hold this quotation: ${oneLine(quotation, 200)}`,
    !termsOf(title).some(isShown) && "The citations hold none of the title's words.",
    ...alternatives.map(
      (other) => !termsOf(other).every(isShown) && `The citations do not name this alternative: ${oneLine(other, 200)}`,
    ),
    !isBorneOut && citations.every(isCode) && STATE_ONLY,
    !isBorneOut && inference && "No quotation bears out the agent's context and reasoning.",
    NO_DECIDER,
  ].filter((line): line is string => Boolean(line));
}
