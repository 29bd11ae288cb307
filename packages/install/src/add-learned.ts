import { join } from "node:path";
import type { AskConfig } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { diskState, readText, stateFolder } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import { jsonEdit } from "@askfirst/hosts/setup";
import { type Combined, combine, idOf, type Written } from "@askfirst/learn";
import * as z from "zod/mini";
import { type ChangedFile, changedFiles } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { pointsText, valid } from "./records.js";

const written = z.object({ points: z.array(z.custom<Written>()) });

/** Puts into the points file those of `proposals` that no point holds yet. */
export function addLearned(
  { root, points: all }: Policy,
  ask: AskConfig,
  proposals: Written[],
): Combined & { changes: ChangedFile[] } {
  return diskState(stateFolder(root)).locked("ledger", () => {
    const source = readText(join(root, ask.points)) ?? pointsText([]);
    const own = valid(ask.points, parseJson(source, written)).points;
    const shared = all.filter(({ id }) => !own.some((point) => idOf(point) === id));
    const combined = combine(own, proposals, shared);
    const content = combined.points.reduce((text: string, point, at) => {
      if (at >= own.length) return jsonEdit.append(text, ["points"], point);
      const keys = Object.entries(point).filter(([key]) => !(key in (own[at] ?? {})));
      return keys.reduce((edited, [key, value]) => jsonEdit.append(edited, ["points", at], value, key), text);
    }, source);
    const planned = content === source ? [] : planChanges(root, [{ file: ask.points, content }]);
    applyChanges(root, planned);
    return { ...combined, changes: changedFiles(planned, []) };
  });
}
