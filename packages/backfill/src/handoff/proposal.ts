import { type Affects, escapeInline, type Proposal } from "@askfirst/adr";
import { codeSpan } from "@askfirst/points/rules";
import { oneLine, printable } from "@askfirst/scrub";
import { citedTexts } from "./citations.js";
import { markOf } from "./key.js";
import type { Handoff } from "./schema.js";

/** Within quotation marks and on one line, text can be no heading, list or field such as "Status: accepted". */
const quoted = (text: string) => `“${escapeInline(oneLine(text, 2000))}”`;

const flat = (text: string) => printable(text).replace(/[\n\t\u2028\u2029]/g, " ");

const code = (text: string) => codeSpan(flat(text));

const list = (lead: string, items: string[]) => items.length > 0 && `${lead}:\n\n- ${items.join("\n- ")}`;
const inferred = (what: string, text?: string) => text && `${what}, as the agent infers it: ${quoted(text)}`;
const reach = ({ type, pattern, negate }: Affects) => `${negate ? "not " : ""}${type} ${code(pattern)}`;

const RECONCILED = {
  new: "No existing record was found on this subject.",
  amendment: "An existing record speaks of this subject, and this one may amend it.",
  covered: "An existing record states this choice.",
  unverified: "Some records could not be read, so one of them may state this already.",
};

/** The record that a verified handoff becomes. The text holds everything, since only typed records take fields. */
export function fromHandoff(handoff: Handoff, root: string): Omit<Proposal, "now"> {
  const { title, citations, evidence, affects, sourceArtifact, reconciliationSnapshot: snapshot } = handoff;
  const mark = markOf(handoff, citedTexts(root, citations));
  const context = [
    `Recovered from ${code(sourceArtifact)} by askfirst (${mark}). This is an inference until a person accepts it.`,
    inferred("The context", handoff.inference?.context),
    evidence?.trim() && `> ${quoted(evidence)}`,
    list("Citations", citations.map(code)),
    list("Missing evidence", handoff.missingEvidence.map(quoted)),
    RECONCILED[handoff.reconciliation],
    list(
      "Records that bear on it",
      [...snapshot.governing, ...snapshot.activeProposals, ...snapshot.history].map(code),
    ),
  ];
  const decision = [
    quoted(title),
    inferred("The reasoning", handoff.inference?.reasoning),
    list("Alternatives", handoff.alternatives.map(quoted)),
  ];
  const consequences = [list("Once accepted, it applies to", affects.map(reach))];
  return {
    title,
    status: handoff.statusTreatment,
    sections: [context, decision, consequences].map((parts) => parts.filter(Boolean).join("\n\n")),
    fields: {
      ...(affects.length > 0 && { affects }),
      provenance: { authoredBy: "agent-drafted", sourceArtifact: flat(sourceArtifact) },
    },
  };
}
