import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isInside, locate, readText } from "@askfirst/files";
import { definitions, type FileChange } from "@askfirst/hosts/setup";
import { CLARIFY_SKILL } from "./clarify-skill.js";

const SEAL = /\n<!-- askfirst \w+: .* -->\n$/;

/** The checksum tells any version's untouched copy from one that a person wrote or edited. */
function sealed(text: string): string {
  const sum = createHash("sha256").update(text).digest("hex").slice(0, 16);
  return `${text}\n<!-- askfirst ${sum}: once you edit this file, askfirst leaves it alone. -->\n`;
}

/** The text gives one question tool as an example. An installed copy names each host's. */
function withTools(text: string): string {
  const tools = definitions.map(({ host, title }) => `\`${host.questions.tool}\` in ${title}`);
  return text.replace(/(?<=question tool), such as `\w+`/, `: ${tools.join(", ")}`);
}

/** Installs, refreshes or removes the clarify skill, unless the user's own stands in its place. */
export function skillChanges(root: string, file: string, wanted: boolean): FileChange[] {
  const path = join(root, file);
  const content = wanted ? sealed(withTools(CLARIFY_SKILL)) : undefined;
  try {
    if (!isInside(root, locate(file, root)[0]?.path ?? path)) return [];
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [{ file, content }];
    // Git may have checked it out with CRLF.
    const text = stats.isFile() ? readText(path)?.replaceAll("\r\n", "\n") : undefined;
    const isOurs = text !== undefined && text === sealed(text.replace(SEAL, ""));
    return isOurs && text !== content ? [{ file, content }] : [];
  } catch {
    // What cannot be read cannot be shown to be ours.
    return [];
  }
}
