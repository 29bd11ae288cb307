import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { listFolder, walk } from "@askfirst/files";
import { type CallSite, namesQuestionTool, parseCallSites } from "@askfirst/points";
import { textAt } from "./ledger-source.js";

export interface SkillFile {
  skill: string;
  /** From the skill's folder. */
  name: string;
  /** From the root. */
  file: string;
  text: string;
  sites: CallSite[];
}

export const ENTRY_PAGE = "SKILL.md";
const MOST_ENTRIES = 20_000;

/** The Markdown files of every skill. A file that two folders link to is read once. */
export function readSkills(root: string, folders: string[], ids: string[]): SkillFile[] {
  const found = new Map<string, SkillFile>();
  for (const folder of folders) {
    for (const skill of listFolder(join(root, folder)).sort()) {
      const { files } = walk(join(root, folder, skill), {
        limit: MOST_ENTRIES,
        skip: (name) => name === "node_modules",
      });
      const isToolNamed = namesQuestionTool(textAt(root, posix.join(folder, skill, ENTRY_PAGE)) ?? "");
      for (const name of files.filter((each) => /\.(?:mdx?|markdown|txt)$/i.test(each))) {
        const file = posix.join(folder, skill, name);
        const text = textAt(root, file);
        if (text === undefined) continue;
        const key = `${skill}\0${name}\0${realpathSync(join(root, file))}`;
        if (found.has(key)) continue;
        found.set(key, {
          skill,
          name,
          file,
          text,
          sites: parseCallSites(text, ids, isToolNamed && name !== ENTRY_PAGE),
        });
      }
    }
  }
  return [...found.values()];
}
