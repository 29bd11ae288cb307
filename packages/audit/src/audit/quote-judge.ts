import type { Policy } from "@askfirst/core";
import { gitUser, once } from "@askfirst/files";
import type { Context } from "@askfirst/hooks";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { Words } from "@askfirst/transcript";
import { attributionTo } from "./attribution.js";
import { essence, isCovered, type Quotation, quotationsIn, touchesQuotation } from "./quotations.js";
import type { AuditFinding } from "./report.js";
import type { Written } from "./written.js";

/** Returns a judge of the quotations that a write adds, by what the person has said at that moment. */
export function quoteJudge(root: string, policy: Policy | undefined, context: Context) {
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

  return ({ change, before, after, whole }: Written): AuditFinding[] => {
    const { file, ignoreCase } = change;
    const points = policy?.points.filter((point) => change.root && gatesPath(point, file, ignoreCase)) ?? [];
    if (!touchesQuotation(before, after)) return [];
    const find = (text: string) => quotationsIn(file, text, (lead, trail) => attribution()(lead, trail));
    const quotations = find(after).filter(({ attributed }) => attributed || points.length > 0);
    if (quotations.length === 0) return [];

    const old = find(before).map(({ text, attributed }) => [essence(text), attributed] as const);
    const isNew = ({ text, attributed }: Quotation) => {
      const words = essence(text);
      return !old.some(([was, wasAttributed]) => was === words && (wasAttributed || !attributed));
    };
    const heard = once(personsWords);
    const humanOnly = points.find(
      ({ kind, allowed_provenance }) => kind !== "approval" && allowed_provenance.every((state) => state === "human"),
    );
    return quotations
      .filter((quotation) => isNew(quotation) && !isCovered(quotation.text, heard()))
      .map(({ text, line, attributed }) => {
        const point = (humanOnly ?? points[0])?.id;
        const place = humanOnly ? `a record that only the person may decide [${point}]` : `a gated record [${point}]`;
        const role = attributed ? "is given as the person's words" : `is quoted in ${place}`;
        return {
          rule: "quote",
          severity: attributed || humanOnly ? "error" : "warning",
          message: `"${oneLine(text, 200)}" ${role}, and they had not said it in this conversation.`,
          file,
          line: whole ? line : undefined,
          point,
        };
      });
  };
}
