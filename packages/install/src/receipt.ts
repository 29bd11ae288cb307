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
const replacedSchema = z.object({
  file: z.string(),
  event: z.string(),
  /** The hook, alone in its group. */
  group: z.looseObject({ hooks: z.array(z.unknown()) }),
  /** The edit that gives the file back byte for byte, while its text without our wiring has this hash. */
  undo: z.object({ hash: z.string(), from: z.number(), to: z.number(), text: z.string() }),
});
export type Replaced = z.infer<typeof replacedSchema>;

const receiptSchema = z.object({
  version: z.literal(1),
  emptyInSettings: emptyParts,
  emptyInOthers: z._default(z.record(z.string(), emptyParts), {}),
  biome: z._default(z.record(z.string(), biomeEditSchema), {}),
  replaced: z._default(z.array(replacedSchema), []),
});

/** What JSON files cannot note themselves. Written only where needed, and committed, so that any clone can undo it. */
export interface Receipt {
  /** By wiring file. */
  empty: Record<string, EmptyParts>;
  biome: Record<string, BiomeEdit>;
  /** The hooks whose place askfirst took, oldest first. */
  replaced?: Replaced[];
}

export function receiptIn(root: string): Receipt {
  const parsed = parseJson(readText(join(root, RECEIPT)) ?? "", receiptSchema);
  if (!parsed.ok) return { empty: {}, biome: {} };
  const { emptyInSettings, emptyInOthers, biome, replaced } = parsed.value;
  return { empty: { [SETTINGS]: emptyInSettings, ...emptyInOthers }, biome, replaced };
}

function textOf({ empty: { [SETTINGS]: emptyInSettings = {}, ...rest }, biome, replaced }: Receipt): string {
  const others = Object.entries(rest).filter(([, parts]) => Object.keys(parts).length);
  const stored = { version: 1, emptyInSettings, ...(others.length && { emptyInOthers: Object.fromEntries(others) }) };
  return `${JSON.stringify({ ...stored, biome, ...(replaced?.length && { replaced }) }, null, 2)}\n`;
}

export function receiptChanges(known: Receipt, next: Receipt): FileChange[] {
  return textOf(known) === textOf(next) ? [] : [{ file: RECEIPT, content: textOf(next) }];
}
