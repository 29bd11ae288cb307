import type { ConsultConfig } from "@askfirst/config";
import type { Host } from "@askfirst/core";
import { listed } from "@askfirst/scrub";
import { ruleSetsOn } from "./rule-sets.js";

const CITATION_FORM = "[source: <server> <doc-id or URL>, verified YYYY-MM-DD]";

export const loadFirst = ({ toolLoader }: Host) =>
  `If a source's tools are deferred, load them first${toolLoader ? ` with ${toolLoader}` : ""}.`;

export const named = (sources: string[]) => sources.join(", ") || "the configured sources, of which this host has none";

export function charter(consult: ConsultConfig, host: Host): string {
  const rules = ruleSetsOn(host, consult).map(({ paths, sources, withinMinutes }) =>
    paths.length
      ? `- Writing ${listed(paths, 8)} needs a successful look-up in the last ${withinMinutes} minutes, in one of: ${named(sources)}.`
      : `- The sources are: ${named(sources)}.`,
  );
  const standard = [
    "askfirst (consult): in this repository you consult the sources before you answer or write.",
    ...rules,
    "- Trained knowledge is not citable, and an uncited claim is a hypothesis.",
    `- ${loadFirst(host)}`,
    "- Never judge whether a prompt needs a look-up. That judgement is the known failure: look it up.",
    `- Cite as ${CITATION_FORM}.`,
  ];
  return consult.charter ?? standard.join("\n");
}

export function reflex(consult: ConsultConfig, host: Host): string {
  const sources = named([...new Set(ruleSetsOn(host, consult).flatMap((set) => set.sources))]);
  return (
    consult.reflex ??
    `askfirst: consult ${sources} first (load deferred tools before that), and never judge whether this prompt needs a look-up; trained knowledge is not citable, and an uncited claim is a hypothesis.`
  );
}

export function citationReminder(files: string[]): string {
  return `askfirst (consult): ${listed(files)} is a record. Give each claim that you added a citation of a source that you consulted, as ${CITATION_FORM}, or call it a hypothesis.`;
}
