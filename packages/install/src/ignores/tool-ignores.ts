import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { FOLDER } from "../bundle.js";
import { ownLines, withBlock, withoutBlock } from "../line-block.js";
import { BIOME_FILES, type BiomeEdit, withBiomeIgnore, withoutBiomeIgnore } from "./biome-ignore.js";

export type BiomeEdits = Record<string, BiomeEdit>;

const PRETTIER = ".prettierignore";
const IGNORE_FILES = [
  PRETTIER,
  ".eslintignore",
  ".stylelintignore",
  ".markdownlintignore",
  ".oxlintignore",
  ".jshintignore",
  ".remarkignore",
  ".textlintignore",
  ".semgrepignore",
];
const COVERS_FOLDER = /^(?:\/|\*\*\/)?\.askfirst(?:\/\*{0,2})?$/;

/** Configs that are left to the user, each with what to add. */
const BY_HAND: [RegExp, string][] = [
  [/^eslint\.config\.[cm]?[jt]s$/, `{ ignores: ["${FOLDER}/"] },`],
  [/^xo\.config\.[cm]?[jt]s$/, `{ ignores: ["${FOLDER}/"] },`],
  [/^(?:oxlint|oxfmt)\.config\.[cm]?[jt]s$/, `ignorePatterns: ["${FOLDER}/"],`],
  [/^\.(?:oxlint|oxfmt)rc\.jsonc?$/, `"ignorePatterns": ["${FOLDER}/"]`],
  [/^\.?dprint\.jsonc?$/, `"excludes": ["${FOLDER}/"]`],
  [/^deno\.jsonc?$/, `"exclude": ["${FOLDER}/"]`],
];

export const isToolFile = (file: string) => [...IGNORE_FILES, ...BIOME_FILES].includes(file);

/** Links are left alone: they are often shared with other projects, or lead to .gitignore. */
function plainFiles(root: string, names: string[]): [string, string][] {
  return names
    .filter((name) => lstatSync(join(root, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => [name, readText(join(root, name)) ?? ""]);
}

const manifestOf = (root: string) => readText(join(root, "package.json")) ?? "";

function needsPrettierIgnore(root: string): boolean {
  const names = readdirSync(root);
  if (names.includes(PRETTIER)) return false;
  if (names.some((name) => /^(?:\.prettierrc(?:\.\w+)?|prettier\.config\.\w+)$/.test(name))) return true;
  try {
    return "prettier" in JSON.parse(manifestOf(root));
  } catch {
    return false;
  }
}

/** Keeps formatters and linters off the hook: a reformatted bundle no longer matches its manifest. */
export function installToolIgnores(root: string, known: BiomeEdits) {
  const files: [string, string | undefined][] = plainFiles(root, IGNORE_FILES);
  if (needsPrettierIgnore(root)) files.push([PRETTIER, undefined]);
  const changes = files.map(([file, text]): FileChange => {
    const covered = ownLines(text).some((line) => COVERS_FOLDER.test(line));
    return { file, content: withBlock(text, covered ? [] : [`${FOLDER}/`]) };
  });
  const biome = { ...known };
  for (const [file, text] of plainFiles(root, BIOME_FILES)) {
    const result = withBiomeIgnore(text, manifestOf(root));
    if (!result?.edit) continue;
    changes.push({ file, content: result.text });
    biome[file] = result.edit;
  }
  return { changes, biome };
}

export function removeToolIgnores(root: string, known: BiomeEdits): FileChange[] {
  return [
    ...plainFiles(root, IGNORE_FILES).map(([file, text]) => ({ file, content: withoutBlock(text) })),
    ...plainFiles(root, BIOME_FILES).map(([file, text]) => {
      const edit = known[file];
      return { file, content: edit ? withoutBiomeIgnore(text, edit) : text };
    }),
  ];
}

/** The lines that the user has to add, in the configs that askfirst does not edit. */
export function ignoreAdvice(root: string): string[] {
  const plain = new Map(plainFiles(root, [...IGNORE_FILES, ...BIOME_FILES]));
  function lineFor(name: string): string | undefined {
    const text = plain.get(name);
    if (IGNORE_FILES.includes(name)) return text === undefined ? `${FOLDER}/` : undefined;
    if (!BIOME_FILES.includes(name)) return BY_HAND.find(([pattern]) => pattern.test(name))?.[1];
    return text !== undefined && withBiomeIgnore(text) ? undefined : `"!${FOLDER}" in files.includes`;
  }
  return readdirSync(root).flatMap((name) => {
    const line = lineFor(name);
    if (!line || readText(join(root, name))?.includes(FOLDER)) return [];
    return [`So that it skips the hook, add this to ${name}: ${line}`];
  });
}
