import { lstatSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "@askfirst/adr";
import { decodeText, errorCode, git, isInside, readBytes, walk } from "@askfirst/files";
import { declaredGenerated, MAY_HOLD_SECRETS, madeByTool } from "./kinds.js";
import { holds, isUnder, pathspecs, type Scope } from "./scope.js";

export interface Skipped {
  path: string;
  reason: string;
}

export interface Inventory {
  /** The size in bytes of each text file. */
  sizes: Map<string, number>;
  excluded: Skipped[];
  unreadable: Skipped[];
  notReviewed: Skipped[];
}

const EXCLUDED: [RegExp, string][] = [
  [/^(?:.*?\/)??\.askfirst(?:\/|$)/, "askfirst's own"],
  [/^(?:.*?\/)??node_modules(?:\/|$)/, "installed dependencies"],
  [
    /^.*(?:\.lock[b]?|\.lockfile|[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|go\.sum|Package\.resolved)$/,
    "lock file",
  ],
  [MAY_HOLD_SECRETS, "may hold secrets"],
];

function listFiles(root: string, scope: Scope): { files: string[]; ignored: string[] } {
  const list = (...flags: string[]) =>
    git(root, ["ls-files", "-z", "--others", "--exclude-standard", ...flags, "--", ...pathspecs(scope)])
      ?.split("\0")
      .filter(Boolean);
  const files = list("--cached");
  if (files) return { files, ignored: list("--ignored", "--directory") ?? [] };
  const under = (path: string) =>
    walk(join(root, path), { limit: Number.POSITIVE_INFINITY }).files.map((file) =>
      path === "." ? file : `${path}/${file}`,
    );
  return {
    files: scope.paths
      .flatMap((path) => (lstatSync(join(root, path)).isDirectory() ? under(path) : path))
      .filter((path) => holds(scope, path)),
    ignored: [],
  };
}

/** Sorts every path in the scope, reading no more of a file than tells text from binary. */
export function takeInventory(root: string, scope: Scope, corpus: Corpus): Inventory {
  const { files, ignored } = listFiles(root, scope);
  const excluded = new Map(ignored.map((path) => [path, "ignored by git"]));
  const found: Omit<Inventory, "excluded"> = { sizes: new Map(), unreadable: [], notReviewed: [] };
  const generated = declaredGenerated(root, files);
  const records = new Set(corpus.records.map(({ path }) => path));
  for (const path of [...new Set(files)].sort()) {
    const rule = EXCLUDED.find(([pattern]) => pattern.test(path));
    if (rule) excluded.set(rule[0].exec(path)?.[0] ?? path, rule[1]);
    else if (records.has(path) || (corpus.dir !== "." && isUnder(corpus.dir, path)))
      excluded.set(path, "in the records' folder");
    else {
      try {
        const full = join(root, path);
        const stats = lstatSync(full);
        // The real name also shows a tracked folder that has since become a link.
        if (!isInside(root, realpathSync.native(full))) excluded.set(path, "link out of the worktree");
        else if (stats.isSymbolicLink()) excluded.set(path, "link");
        else if (stats.isDirectory()) found.notReviewed.push({ path, reason: "another repository" });
        else if (!stats.isFile()) excluded.set(path, "not a regular file");
        else {
          const head = decodeText(readBytes(full, 0, 8000));
          const reason = generated.has(path) ? "generated" : madeByTool(path, head);
          if (reason) found.notReviewed.push({ path, reason });
          else if (head.includes("\0") || head.startsWith("%PDF-")) excluded.set(path, "binary");
          else found.sizes.set(path, stats.size);
        }
      } catch (error) {
        found.unreadable.push({ path, reason: errorCode(error) ?? "could not be read" });
      }
    }
  }
  return { ...found, excluded: [...excluded].map(([path, reason]) => ({ path, reason })) };
}
