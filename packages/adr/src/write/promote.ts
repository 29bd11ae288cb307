import { escapeInline } from "./markdown.js";
import type { Proposal } from "./new-record.js";

export interface Answer {
  /** Such as `<conversation>:q3`. */
  reference: string;
  at: string;
  question: string;
  answer: string;
  options?: string[] | undefined;
  picked?: string[] | undefined;
  typed?: string | undefined;
  note?: string | undefined;
}

/** Quotation marks open each line, so that none can be a heading, a list or a field such as "Status: accepted". */
const quoted = (text: string) =>
  text
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => line.trim())
    .map((line) => `“${escapeInline(line.trim())}”`);
const blockquote = (text: string) =>
  quoted(text)
    .map((line) => `> ${line}`)
    .join("\n>\n");
const list = (items: string[]) => items.map((item) => `- ${quoted(item).join(" ")}`).join("\n");

/** The sections and provenance of a record that starts from a person's answer. */
export function fromAnswer(answer: Answer): Pick<Proposal, "sections" | "fields"> {
  const { reference, at, question, options, picked, note } = answer;
  const typed = answer.typed ?? (picked?.length ? undefined : answer.answer);
  const when = /^\d{4}-\d\d-\d\d/.exec(at)?.[0];
  const context = [
    `The agent asked${when ? ` on ${when}` : ""} (askfirst decision ${escapeInline(reference)}):`,
    blockquote(question),
    options?.length && `It offered:\n\n${list(options)}`,
  ];
  const decision = [
    picked?.length && `The person chose:\n\n${list(picked)}`,
    typed && `The person typed:\n\n${blockquote(typed)}`,
    note && `Their note:\n\n${blockquote(note)}`,
  ];
  return {
    sections: [context, decision].map((parts) => parts.filter(Boolean).join("\n\n")),
    fields: { provenance: { sourceArtifact: `askfirst:decisions/${reference}` } },
  };
}
