import { join } from "node:path";
import { readText } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import type { EmptyParts, FileChange } from "@askfirst/hosts/setup";
import * as z from "zod/mini";
import { FOLDER } from "./bundle.js";
import { type BiomeEdit, biomeEditSchema } from "./ignores/biome-ignore.js";

export const RECEIPT = `${FOLDER}/uninstall.json`;
/** The wiring file that the key `emptyInSettings` is about. */
const SETTINGS = ".claude/settings.json";

const emptyParts = z.record(z.string(), z.string());
const receiptSchema = z.object({
  version: z.literal(1),
  emptyInSettings: emptyParts,
  emptyInOthers: z._default(z.record(z.string(), emptyParts), {}),
  biome: z._default(z.record(z.string(), biomeEditSchema), {}),
});

/** What JSON files cannot note themselves. Written only where needed, and committed, so that any clone can undo it. */
export interface Receipt {
  /** By wiring file. */
  empty: Record<string, EmptyParts>;
  biome: Record<string, BiomeEdit>;
}

export function receiptIn(root: string): Receipt {
  const parsed = parseJson(readText(join(root, RECEIPT)) ?? "", receiptSchema);
  if (!parsed.ok) return { empty: {}, biome: {} };
  const { emptyInSettings, emptyInOthers, biome } = parsed.value;
  return { empty: { [SETTINGS]: emptyInSettings, ...emptyInOthers }, biome };
}

function textOf({ empty: { [SETTINGS]: emptyInSettings = {}, ...rest }, biome }: Receipt): string {
  const others = Object.entries(rest).filter(([, parts]) => Object.keys(parts).length);
  const stored = { version: 1, emptyInSettings, ...(others.length && { emptyInOthers: Object.fromEntries(others) }) };
  return `${JSON.stringify({ ...stored, biome }, null, 2)}\n`;
}

export function receiptChanges(known: Receipt, next: Receipt): FileChange[] {
  return textOf(known) === textOf(next) ? [] : [{ file: RECEIPT, content: textOf(next) }];
}
