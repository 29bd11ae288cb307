import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { listFolder, walk } from "@askfirst/files";
import { type CallSite, parseCallSites } from "@askfirst/points";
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
      for (const name of files.filter((each) => /\.(?:mdx?|markdown|txt)$/i.test(each))) {
        const file = posix.join(folder, skill, name);
        const text = textAt(root, file);
        if (text === undefined) continue;
        const key = `${skill}\0${name}\0${realpathSync(join(root, file))}`;
        if (!found.has(key)) found.set(key, { skill, name, file, text, sites: parseCallSites(text, ids) });
      }
    }
  }
  return [...found.values()];
}
