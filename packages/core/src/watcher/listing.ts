// What git knows of the parts of a tree that are too wide to walk.
import { join } from "node:path";
import { git, gitFolders, namesIn, once, type Reach, statOf, submodulesOf } from "@askfirst/files";

/** The tracked files that `git status` has been told to overlook, and those that a sparse checkout leaves out. */
export function overlooked(root: string, specs: string[] = []): { hidden: string[]; leftOut: string[] } {
  const isSparse = once(() => git(root, ["config", "--bool", "core.sparseCheckout"])?.trim() === "true");
  const marked = namesIn(git(root, ["ls-files", "-v", "-z", "--", ...specs])).filter((entry) => /^[Sa-z]/.test(entry));
  const names = (leftOut: boolean) =>
    marked.filter((entry) => (/^s/i.test(entry) && isSparse()) === leftOut).map((entry) => entry.slice(2));
  return { hidden: names(false), leftOut: names(true) };
}

export interface Listing {
  specs: string[];
  /** The files that may differ from HEAD. */
  suspects: string[];
  /** Those that `git status` overlooks, which stay the same while the index has this stamp. */
  hidden: string[];
  index: string;
}

const quote = (text: string) => text.replace(/[*?[\\]/g, "\\$&");

export const pathspecsOf = (reaches: Reach[]) => [
  ...new Set(reaches.map(({ base, fragment }) => (base ? `:(literal)${base}` : `*${quote(fragment)}*`))),
];

/** The pathspecs spare git a look at the rest, and it enters no ignored folder. `last` is for the same reaches. */
export function listSuspects(root: string, reaches: Reach[], last?: Listing): Listing {
  const specs = pathspecsOf(reaches);
  const stats = statOf(`${gitFolders(root)?.own}/index`);
  const index = `${stats?.ino}:${stats?.size}:${stats?.ctimeMs}`;
  const hidden = last?.index === index ? last.hidden : overlooked(root, specs).hidden;
  const flags = ["--untracked-files=all", "--ignored=matching", "--no-renames", "--ignore-submodules=all"];
  const status = namesIn(git(root, ["status", "--porcelain", "-z", ...flags, "--", ...specs]));
  const isReached = (folder: string) =>
    reaches.some(({ base }) => !base || `${folder}/`.startsWith(`${base}/`) || base.startsWith(`${folder}/`));
  const filesIn = (folder: string) =>
    namesIn(git(join(root, folder), ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).map(
      (file) => `${folder}/${file}`,
    );
  const suspects = [
    ...status.map((entry) => entry.slice(3)).filter((name) => !name.endsWith("/")),
    ...hidden,
    ...submodulesOf(root).filter(isReached).flatMap(filesIn),
  ];
  return { specs, suspects, hidden, index };
}
