import { jsonEdit } from "@askfirst/hosts/setup";
import { getNodeValue, type ParseError, parse } from "jsonc-parser";
import * as z from "zod/mini";
import { FOLDER } from "../bundle.js";

const { append, emptyInside, nodeAt, remove, replaceInside } = jsonEdit;

export const BIOME_FILES = ["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"];

export const biomeEditSchema = z.object({
  key: z.enum(["includes", "ignore"]),
  /** How much of `files.<key>` was there: 0 for neither, 1 for `files`, 2 for the list too. */
  had: z.literal([0, 1, 2]),
  /** The white space inside the innermost of those, if it was empty. */
  blank: z.optional(z.string()),
});
export type BiomeEdit = z.output<typeof biomeEditSchema>;

const ENTRY = { includes: `!${FOLDER}`, ignore: FOLDER };
const FRESH = { includes: ["**", ENTRY.includes], ignore: [ENTRY.ignore] };
const PLACEHOLDER = "askfirst:list";

const list = z.optional(z.array(z.string()));
const configSchema = z.looseObject({
  files: z.optional(z.looseObject({ includes: list, include: list, ignore: list })),
});

function configIn(text: string) {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  return errors.length ? undefined : configSchema.safeParse(value).data;
}

/** Biome checks the layout of its own config, and keeps a short list on one line. */
function appendEntry(text: string, key: BiomeEdit["key"]): string {
  const node = nodeAt(text, ["files", key]);
  const last = node?.children?.at(-1);
  if (!node || !last || text.slice(node.offset, last.offset).includes("\n")) {
    return append(text, ["files", key], ENTRY[key]);
  }
  const end = last.offset + last.length;
  return `${text.slice(0, end)}, "${ENTRY[key]}"${text.slice(end)}`;
}

/** A config that skips our folder, or `undefined` where that cannot be added safely. No `edit` where it did already. */
export function withBiomeIgnore(text: string, manifest = ""): { text: string; edit?: BiomeEdit } | undefined {
  const config = configIn(text);
  if (!config) return undefined;
  const { files } = config;
  const skipped = [...(files?.ignore ?? []), ...(files?.includes ?? []).filter((glob) => glob.startsWith("!"))];
  if (skipped.some((glob) => /^!*(?:\.\/|\*\*\/)?\.askfirst(?:\/\*{0,2})?$/.test(glob))) return { text };
  const isVersion1 = /\/schemas\/1\./.test(String(config.$schema)) || /"@biomejs\/biome":\s*"[~^]?1\./.test(manifest);
  const key = !files?.includes && (files?.ignore || files?.include || isVersion1) ? "ignore" : "includes";
  const had = files?.[key] ? 2 : files ? 1 : 0;
  // A list of our own would override the inherited one.
  if (had < 2 && config.extends) return undefined;
  const inside = emptyInside(text, ["files", key].slice(0, had));
  const edit: BiomeEdit = { key, had, ...(inside?.trim() === "" && { blank: inside }) };
  if (had === 2) return { text: appendEntry(text, key), edit };
  const added = had ? append(text, ["files"], PLACEHOLDER, key) : append(text, [], { [key]: PLACEHOLDER }, "files");
  return { text: added.replace(`"${PLACEHOLDER}"`, JSON.stringify(FRESH[key]).replace(",", ", ")), edit };
}

/** Undoes `edit`. What the user has added since stays. */
export function withoutBiomeIgnore(source: string, { key, had, blank }: BiomeEdit): string {
  const path = ["files", key];
  const node = configIn(source) && nodeAt(source, path);
  const entries: string[] = node ? getNodeValue(node) : [];
  const index = entries.lastIndexOf(ENTRY[key]);
  if (index < 0) return source;
  let text = remove(source, had < 2 && entries.join() === FRESH[key].join() ? path : [...path, index]);
  if (had === 0 && emptyInside(text, ["files"])?.trim() === "") text = remove(text, ["files"]);
  const held = path.slice(0, had);
  return blank !== undefined && emptyInside(text, held)?.trim() === "" ? replaceInside(text, held, blank) : text;
}
