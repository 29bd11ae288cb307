import { relative, sep } from "node:path";
import type { Policy } from "@askfirst/core";
import { gitUser, once } from "@askfirst/files";
import type { Context } from "@askfirst/hooks";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { Gap, Words } from "@askfirst/transcript";
import { goneAbove } from "../replay/relocate.js";
import { attributionTo } from "./attribution.js";
import { isDocument } from "./prose.js";
import { essence, isCovered, type Quotation, quotationsIn, touchesQuotation } from "./quotations.js";
import type { AuditFinding } from "./report.js";
import type { Written } from "./written.js";

const GAPS: Record<Gap, string> = {
  "unreadable-line": "a line of the transcript cannot be read",
  "starts-midway": "the conversation began in another transcript",
  "unproven-reply": "the transcript does not show who gave one of its answers",
};

interface Judged {
  findings: AuditFinding[];
  /** A quotation that is neither covered nor shown to be invented. */
  doubt?: string;
}

/** Returns a judge of the quotations that a write adds, by what the person has said at that moment. */
export function quoteJudge(root: string, policy: Policy | undefined, context: Context, gap: () => Gap | undefined) {
  const attribution = once(() => attributionTo([gitUser(root)]));
  const essences = new WeakMap<Words, string>();

  function personsWords(): string[] {
    const conversation = context.conversation({ trustHookAnswers: policy?.config?.trustHookAnswers });
    return conversation.words().map((words) => {
      const text = essences.get(words) ?? essence(words.text);
      essences.set(words, text);
      return text;
    });
  }

  return ({ change, before, after, whole }: Written): Judged => {
    const { file, ignoreCase } = change;
    if (!touchesQuotation(before, after)) return { findings: [] };
    // A folder that is gone may have been a worktree.
    const names = change.root
      ? [file]
      : goneAbove(change.path).map((top) => relative(top, change.path).replaceAll(sep, "/"));
    const points = policy?.points.filter((point) => names.some((name) => gatesPath(point, name, ignoreCase))) ?? [];
    const humanOnly = points.find(
      ({ kind, allowed_provenance }) => kind === "choice" && allowed_provenance.every((state) => state === "human"),
    );
    const find = (text: string) => quotationsIn(file, text, (lead, trail) => attribution()(lead, trail));
    const quotations = find(after).filter(({ attributed }) => attributed || (humanOnly && isDocument(file)));
    if (quotations.length === 0) return { findings: [] };

    const old = find(before).map(({ text, attributed }) => [essence(text), attributed] as const);
    const isNew = ({ text, attributed }: Quotation) => {
      const words = essence(text);
      return !old.some(([was, wasAttributed]) => was === words && (wasAttributed || !attributed));
    };
    const heard = personsWords();
    const uncovered = quotations.filter((quotation) => isNew(quotation) && !isCovered(quotation.text, heard));
    const missing = gap();
    const unread = missing ? GAPS[missing] : heard.length === 0 && "none of the person's words could be read";
    const doubted = uncovered.find(({ attributed }) => unread || !attributed);
    const why = unread || `nothing says whose words they are, in a record that only the person may decide`;
    return {
      doubt: doubted && `The quotation "${oneLine(doubted.text, 100)}" in ${file} cannot be checked: ${why}.`,
      findings: uncovered
        .filter(({ attributed }) => attributed && !unread)
        .map(({ text, line }) => ({
          rule: "quote",
          severity: "error",
          message: `"${oneLine(text, 200)}" is given as the person's words, and they had not said it in this conversation.`,
          file,
          line: whole ? line : undefined,
          point: (humanOnly ?? points[0])?.id,
        })),
    };
  };
}
