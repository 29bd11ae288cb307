import { existsSync } from "node:fs";
import { join } from "node:path";
import { updateText } from "@askfirst/files";
import type { Answer } from "./answer.js";
import { isCheckedOutElsewhere } from "./ledger-file.js";
import type { Rules } from "./session.js";

type Markdown = typeof import("@askfirst/ledger");

/**
 * The reference for a provisional answer: a tracker URL that the person gave, the row's `current` one, or a new backlog
 * row. `undefined` where the backlog is not checked out.
 */
export function backlogReference(given: Answer, current: string, { root, config, points }: Rules, markdown: Markdown) {
  const url = /https?:\/\/[^\s<>|]*[^\s<>|.,;)]/.exec(`${given.answer ?? ""} ${given.note ?? ""}`)?.[0];
  if (url || /^https?:\/\//.test(current)) return url ?? current;
  const candidates = [config?.ask?.backlog ?? []].flat();
  const present = candidates.find((file) => existsSync(join(root, file)));
  if (!present && candidates.some((file) => isCheckedOutElsewhere(root, file))) return undefined;
  const title = `Verify the suggestion for ${given.point}: ${points.find(({ id }) => id === given.point)?.asks}`;
  let reference = `ASK-${given.point}`;
  updateText(join(root, present ?? candidates[0] ?? ""), (text) => {
    if (!(current && text && markdown.findBacklogItem(text, current)))
      return markdown.addBacklogItem(text, { id: reference, title });
    reference = current;
    return undefined;
  });
  return reference;
}
