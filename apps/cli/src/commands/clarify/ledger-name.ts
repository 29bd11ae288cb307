import { CommandError } from "@askfirst/core";
import { matchesGlobs } from "@askfirst/files";
import { compileGlobs } from "@askfirst/points";

function filled(glob: string, stem: string): string {
  return glob
    .replace(/^\.?\//, "")
    .replace(/\{([^{},]*)[^{}]*\}/g, "$1")
    .replace(/\[([^\]])[^\]]*\]/g, "$1")
    .replaceAll("**/", "")
    .replace(/(?<=^|\/)\*+$|(?<=\/)$/, "LEDGER.md")
    .replace(/(?<=^|\/)\*+(?=[./])/g, "LEDGER")
    .replace(/(?<=[-_])\*+/g, "work")
    .replace(/\*+/g, stem)
    .replaceAll("?", "1");
}

/** A name for a first ledger that the configured globs match. */
export function newLedgerName(ledgers: string | string[]): string {
  const patterns = [ledgers].flat();
  const globs = compileGlobs(patterns);
  const name = patterns
    .filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => [filled(pattern, ""), filled(pattern, "-work")])
    .find((file) => matchesGlobs(globs, file) && !/-archive\.md$/i.test(file));
  if (name) return name;
  throw new CommandError(`Create an empty ledger that matches ${patterns.join(", ")}, and run this again.`, 2);
}
