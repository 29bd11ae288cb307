// What git knows of the parts of a tree that are too wide to walk.
import { join } from "node:path";
import { git, namesIn, once, type Reach, submodulesOf } from "@askfirst/files";

/** The tracked files that `git status` has been told to overlook, and those that a sparse checkout leaves out. */
export function overlooked(root: string, specs: string[] = []): { hidden: string[]; leftOut: string[] } {
  const isSparse = once(() => git(root, ["config", "--bool", "core.sparseCheckout"])?.trim() === "true");
  const marked = namesIn(git(root, ["ls-files", "-v", "-z", "--", ...specs])).filter((entry) => /^[Sa-z]/.test(entry));
  const names = (leftOut: boolean) =>
    marked.filter((entry) => (/^s/i.test(entry) && isSparse()) === leftOut).map((entry) => entry.slice(2));
  return { hidden: names(false), leftOut: names(true) };
}

/** The files that may differ from HEAD. The pathspecs spare git a look at the rest, and it enters no ignored folder. */
export function suspectFiles(root: string, reaches: Reach[]): string[] {
  const quote = (text: string) => text.replace(/[*?[\\]/g, "\\$&");
  const specs = [
    ...new Set(reaches.map(({ base, fragment }) => (base ? `:(literal)${base}` : `*${quote(fragment)}*`))),
  ];
  const flags = ["--untracked-files=all", "--ignored=matching", "--no-renames", "--ignore-submodules=all"];
  const status = namesIn(git(root, ["status", "--porcelain", "-z", ...flags, "--", ...specs]));
  const isReached = (folder: string) =>
    reaches.some(({ base }) => !base || `${folder}/`.startsWith(`${base}/`) || base.startsWith(`${folder}/`));
  const filesIn = (folder: string) =>
    namesIn(git(join(root, folder), ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).map(
      (file) => `${folder}/${file}`,
    );
  return [
    ...status.map((entry) => entry.slice(3)).filter((name) => !name.endsWith("/")),
    ...overlooked(root, specs).hidden,
    ...submodulesOf(root).filter(isReached).flatMap(filesIn),
  ];
}
