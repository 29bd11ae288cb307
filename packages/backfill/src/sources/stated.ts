import { isDocument, isIncidental } from "../kinds.js";
import { choiceIn } from "./choice.js";
import { affectsFile, affectsFolderOf, type Lead } from "./lead.js";
import { sentencesOf } from "./sentences.js";

const PLAN = /(?:^|[/_.-])(?:plans?|roadmap|proposals?|rfcs?)(?:[/_.-]|$)/i;

/** The choices that a document, or a source file's comments, state. */
export function statedChoices(path: string, text: string): Lead[] {
  if (isIncidental(path)) return [];
  const document = isDocument(path);
  return sentencesOf(path, text).flatMap(({ text: sentence, line, next }) => {
    const choice = choiceIn(sentence, next);
    if (!choice) return [];
    const { kind, reasoned, ...said } = choice;
    if (kind !== "decided" && !(document && reasoned)) return [];
    return {
      ...said,
      // Most comments explain a line or two, so they have to say more than a document does.
      strong: kind === "decided" && (document || reasoned || said.alternatives.length > 0),
      sourceArtifact: path,
      citations: [`${path}:${line}`],
      candidatePaths: [path],
      affects: [document ? affectsFolderOf(path) : affectsFile(path)],
      statusTreatment: document && PLAN.test(path) ? "draft" : "proposed",
    };
  });
}
