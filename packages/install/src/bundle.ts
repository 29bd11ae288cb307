import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { readText, walk } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import type { FileChange } from "@askfirst/hosts/setup";
import * as z from "zod/mini";

export const FOLDER = ".askfirst";
export const HOOK = "hook.cjs";
export const MANIFEST = "bundle.json";

// Files are deleted by these names, so a manifest may name nothing but the bundle's own kind of file.
const bundleFile = z.string().check(z.regex(/^(?!state\/|answers\/|vendor\/)(?:[\w-]+\/)*[\w-][\w.-]*$/));
const manifestSchema = z.object({ version: z.string(), files: z.record(bundleFile, z.string()) });

export type Manifest = z.output<typeof manifestSchema>;

function manifestIn(folder: string): Manifest | undefined {
  const parsed = parseJson(readText(join(folder, MANIFEST)) ?? "", manifestSchema);
  return parsed.ok ? parsed.value : undefined;
}

/** The bundle to install, which is in the folder `bundle`. */
export function shippedBundle(bundle: string): Manifest {
  const manifest = manifestIn(bundle);
  if (!manifest) throw new CommandError("This copy of askfirst has no hook bundle. Install or build it again.", 2);
  return manifest;
}

export function installedBundle(root: string): Manifest | undefined {
  return manifestIn(join(root, FOLDER));
}

/** The files of `manifest` that are missing from the repository, or differ from it. */
export function alteredFiles(root: string, manifest: Manifest): string[] {
  return Object.keys(manifest.files).filter((file) => {
    const path = join(root, FOLDER, file);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return true;
    return createHash("sha256").update(readFileSync(path)).digest("hex") !== manifest.files[file];
  });
}

/** The files under `folder`, from the root, less what a file browser leaves behind. */
export function filesUnder(root: string, folder: string): string[] {
  return walk(join(root, folder), { limit: Number.POSITIVE_INFINITY })
    .files.map((name) => `${folder}/${name}`)
    .filter((file) => !/\/(?:\.DS_Store|Thumbs\.db)$/.test(file));
}

/** The files in the bundle's lib/ that `manifest` does not name. */
export function extraFiles(root: string, manifest: Manifest): string[] {
  return filesUnder(join(root, FOLDER), "lib").filter((file) => !(file in manifest.files));
}

/** Every file of the shipped bundle, from the repository's root. */
export function bundleFiles(bundle: string): string[] {
  return [...Object.keys(shippedBundle(bundle).files), MANIFEST].map((file) => `${FOLDER}/${file}`);
}

/**
 * In an order that leaves a running hook with all that it loads: parts, then the entry, then old parts.
 * The manifest is last, since a run that is repeated after a kill finds the old parts by it.
 */
export function installBundle(root: string, bundle: string): FileChange[] {
  const names = Object.keys(shippedBundle(bundle).files);
  const copy = (name: string) => ({ file: `${FOLDER}/${name}`, content: readFileSync(join(bundle, name)) });
  const older = Object.keys(installedBundle(root)?.files ?? {}).filter((name) => !names.includes(name));
  return [
    ...[...names.filter((name) => name !== HOOK), HOOK].map(copy),
    ...older.map((name) => ({ file: `${FOLDER}/${name}`, content: undefined })),
    copy(MANIFEST),
  ];
}

export function removeBundle(root: string, bundle: string): FileChange[] {
  const names = Object.keys({ ...shippedBundle(bundle).files, ...installedBundle(root)?.files });
  return [...new Set([HOOK, ...names, MANIFEST])].map((name) => ({ file: `${FOLDER}/${name}`, content: undefined }));
}
