import { join, posix } from "node:path";
import { GitUnavailable, git, readText } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { FOLDER } from "./bundle.js";

const BEGIN = "# askfirst begin";
const END = "# askfirst end";
const BLOCK = new RegExp(`${BEGIN}[^]*?${END}(?:\\r?\\n)?`);

export const GIT_RULE_FILES = [`${FOLDER}/.gitignore`, `${FOLDER}/.gitattributes`];

function rulesFor(file: string, installed: string[]): string[] {
  const names = installed.map((path) => posix.relative(FOLDER, path));
  const tops = [...new Set(names.map((name) => name.replace(/\/.*/, "/**")))].sort();
  if (file.endsWith("attributes")) {
    // Conflict markers would keep the hook from starting, so a merge leaves one side's file as it is.
    // Each file is checked by its hash, so no line ending may be converted.
    return tops.map((top) => `/${top} -text -merge linguist-generated`);
  }
  // Rules such as `lib/` or `*.cjs` higher up would leave a clone with half a hook, which refuses everything.
  const kept = [".gitignore", ".gitattributes", "uninstall.json", "found.json", "answers/**", ...tops];
  const folders = kept.filter((name) => name.endsWith("/**")).map((name) => name.slice(0, -2));
  return [...[...folders, ...kept].map((name) => `!/${name}`), "state/"];
}

/** Our block in each of git's two rule files. Lines that the user added around it stay. */
export function installGitRules(root: string, installed: string[]): FileChange[] {
  return GIT_RULE_FILES.map((file) => {
    const text = readText(join(root, file)) ?? "";
    const block = [BEGIN, ...rulesFor(file, installed), END, ""].join(text.includes("\r\n") ? "\r\n" : "\n");
    return { file, content: BLOCK.test(text) ? text.replace(BLOCK, () => block) : block + text };
  });
}

export function removeGitRules(root: string): FileChange[] {
  return GIT_RULE_FILES.map((file) => ({ file, content: readText(join(root, file))?.replace(BLOCK, "") || undefined }));
}

/** `git`, with no answer where git cannot run. */
export function quietGit(root: string, args: string[], input?: string): string | undefined {
  try {
    return git(root, args, input);
  } catch (error) {
    if (error instanceof GitUnavailable) return undefined;
    throw error;
  }
}

function ignoringRules(root: string, files: string[]): Map<string, string[]> {
  const fields = quietGit(root, ["check-ignore", "--verbose", "-z", "--stdin"], files.join("\0"))?.split("\0") ?? [];
  const rules = new Map<string, string[]>();
  for (let i = 0; i + 3 < fields.length; i += 4) {
    const [source, line, pattern = "", file = ""] = fields.slice(i, i + 4);
    const rule = `"${pattern}" (${source}:${line})`;
    if (!pattern.startsWith("!")) rules.set(rule, [...(rules.get(rule) ?? []), file]);
  }
  return rules;
}

/** What stands between `files` and a teammate's clone. */
export function gitWarnings(root: string, files: string[]): string[] {
  if (quietGit(root, ["rev-parse", "--git-dir"]) === undefined) {
    return ["This is no git repository, or git cannot run here. Until it is one, an answer lasts one conversation."];
  }
  return [...ignoringRules(root, files)].map(([rule, ignored]) => {
    const names = [...new Set(ignored.map((file) => (file.startsWith(`${FOLDER}/`) ? `${FOLDER}/` : file)))];
    // Forcing the whole folder in would take the private state with it.
    const force = names.map((name) => (name === `${FOLDER}/` ? `${name} ':!${FOLDER}/state'` : shellWord(name)));
    return `The ignore rule ${rule} keeps ${names.join(", ")} out of git, so a clone would lack it. Narrow the rule, or run: git add --force ${force.join(" ")}`;
  });
}

export function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
