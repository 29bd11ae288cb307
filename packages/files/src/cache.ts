import type { State } from "./state.js";

/** The hook's bundler replaces this with a hash of its parsers, so that an update never reads an older one's results. */
declare const ASKFIRST_BUILD: string | undefined;

/** What a cache is stamped with, in a package of this version. */
export const buildStamp = (version: string) => (typeof ASKFIRST_BUILD === "string" ? ASKFIRST_BUILD : version);

/** A short name for a file in the state folder. Whoever reads one compares its content, so a clash is harmless. */
export function slot(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** What `make` gives for `source`, kept by content so that a parser need not even be loaded next time. */
export async function cached<T>(
  state: State | undefined,
  { name, version, source }: { name: string; version: string; source: string },
  make: () => T | Promise<T>,
): Promise<T> {
  const file = `cache/${name}.json`;
  const kept = state?.read<{ version: string; source: string; value: T }>(file);
  if (kept?.version === version && kept.source === source && kept.value) return kept.value;
  const value = await make();
  state?.write(file, { version, source, value });
  return value;
}
