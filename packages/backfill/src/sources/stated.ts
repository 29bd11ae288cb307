import { type Choice, choiceIn } from "./choice.js";
import { affectsFile, affectsFolderOf, isIncidental, type Lead } from "./lead.js";
import { isDocument, sentencesOf } from "./sentences.js";

const PLAN = /(?:^|[/_.-])(?:plans?|roadmap|proposals?|rfcs?)(?:[/_.-]|$)/i;
const LEGAL = /(?:^|\/)(?:licen[cs]e|copying|notice|code[-_]of[-_]conduct|third-?party)[^/]*$/i;
const RELEASE_NOTES = /(?:^|\/)(?:changelog|changes|history|news)[^/]*$/i;

/** Most comments explain a line or two, so they have to say more than a document does. */
function isStrong({ kind, reasoned, named, alternatives }: Choice, document: boolean): boolean {
  const contrasts = alternatives.length > 0;
  if (kind === "decided") return document || reasoned || contrasts;
  if (kind === "practice") return document ? reasoned || named : reasoned && named;
  return document && reasoned && (kind === "deliberate" || named);
}

/** The choices that a document, or a source file's comments, state. */
export function statedChoices(path: string, text: string): Lead[] {
  if (LEGAL.test(path)) return [];
  const document = isDocument(path);
  const aside = isIncidental(path);
  return sentencesOf(path, text).flatMap(({ text: sentence, line, next }) => {
    const choice = choiceIn(sentence, next);
    if (!choice) return [];
    const { kind, title, evidence, alternatives, missingEvidence, reasoned } = choice;
    const notes = RELEASE_NOTES.test(path);
    const strong = isStrong(choice, document && !notes);
    const isNoise = kind === "change" ? !(document && reasoned) : !document && !reasoned && kind !== "decided";
    if (!strong && (aside || isNoise)) return [];
    return {
      strong: strong && !aside,
      title,
      evidence,
      alternatives,
      missingEvidence,
      sourceArtifact: path,
      citations: [`${path}:${line}`],
      candidatePaths: [path],
      affects: [document ? affectsFolderOf(path) : affectsFile(path)],
      statusTreatment: document && PLAN.test(path) ? "draft" : "proposed",
    };
  });
}
