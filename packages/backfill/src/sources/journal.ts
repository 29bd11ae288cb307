import { oneLine } from "@askfirst/scrub";
import { NO_ALTERNATIVE, NO_REASON } from "../handoff/missing.js";
import { affectsFile, type Lead } from "./lead.js";

/** An answer in force, from the decision journal. */
export interface Answer {
  /** `<conversation>:q3`. */
  reference: string;
  question: string;
  answer: string;
  options?: string[];
  note?: string | undefined;
  /** The files that it is known to be about, from the root. */
  paths?: string[];
}

const TAGS = /\s*(?:\(Recommended\)|\[(?:recommended|approve|provisional|absent|defer)\])/gi;
const PASSING =
  /^(?:yes|no|ok(?:ay)?|go ahead|proceed|continue|skip|cancel)\b|\[(?:approve|provisional|absent|defer)\]/i;

export function answeredChoice({ reference, question, answer, options = [], note, paths = [] }: Answer): Lead {
  const label = (text: string) => oneLine(text.replace(TAGS, ""), 60);
  const asked = question.replace(/^\s*\[[\w.-]+\]\s*/, "");
  const alternatives = options
    .filter((option) => !answer.includes(option))
    .map(label)
    .filter((option) => option !== label(answer));
  return {
    strong: !PASSING.test(answer),
    title: `${oneLine(asked, 80)} ${label(answer)}`,
    evidence: oneLine(`${asked} ${answer} ${note ?? ""}`, 500),
    alternatives,
    missingEvidence: [
      ...(note ? [] : [NO_REASON]),
      ...(alternatives.length ? [] : [NO_ALTERNATIVE]),
      "Whether the answer was meant to outlast its conversation is not confirmed.",
    ],
    sourceArtifact: `journal:${reference}`,
    citations: [`journal:${reference}`],
    candidatePaths: paths,
    affects: paths.map(affectsFile),
    statusTreatment: "proposed",
  };
}
