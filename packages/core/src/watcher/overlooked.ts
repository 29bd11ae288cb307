import { git, namesIn, once } from "@askfirst/files";

/** The tracked files that `git status` has been told to overlook, and those that a sparse checkout leaves out. */
export function overlooked(root: string, specs: string[] = []): { hidden: string[]; leftOut: string[] } {
  const isSparse = once(() => git(root, ["config", "--bool", "core.sparseCheckout"])?.trim() === "true");
  const marked = namesIn(git(root, ["ls-files", "-v", "-z", "--", ...specs])).filter((entry) => /^[Sa-z]/.test(entry));
  const names = (leftOut: boolean) =>
    marked.filter((entry) => (/^s/i.test(entry) && isSparse()) === leftOut).map((entry) => entry.slice(2));
  return { hidden: names(false), leftOut: names(true) };
}
