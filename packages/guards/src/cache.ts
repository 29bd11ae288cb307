import type { State } from "@askfirst/hooks";
import manifest from "../package.json" with { type: "json" };

/** The hook's bundler replaces this with a hash of its parsers, so that an update never reads an older one's results. */
declare const ASKFIRST_BUILD: string | undefined;
export const BUILD = typeof ASKFIRST_BUILD === "string" ? ASKFIRST_BUILD : manifest.version;

/** A short name for a file in the state folder. Whoever reads one compares its content, so a clash is harmless. */
export function slot(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** What `parse` makes of `source`, remembered by content so that the parser need not even be loaded next time. */
export async function parsedOnce<T>(
  state: State | undefined,
  name: string,
  source: string,
  parse: () => Promise<T>,
): Promise<T> {
  const file = `cache/${name}.json`;
  const kept = state?.read<{ version: string; source: string; value: T }>(file);
  if (kept?.version === BUILD && kept.source === source && kept.value) return kept.value;
  const value = await parse();
  state?.write(file, { version: BUILD, source, value });
  return value;
}
