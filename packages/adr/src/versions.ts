// An entry of its own, so that the hook loads semver only for a manifest that a pattern with a range could govern.
import intersects from "semver/ranges/intersects.js";
import validRange from "semver/ranges/valid.js";

/** A requirement in the spelling of npm, Cargo, pip, Bundler, Composer, Go, Maven or NuGet, as a semver range. */
export function rangeOf(written: string): string | undefined {
  const range = written
    .replace(/^(?:workspace:|npm:.+@)/, "")
    .replace(/^([[(])([\d.]*),\s*([\d.]*)([\])])$/, (_, open, low, high, close) =>
      [low && `>${open === "[" ? "=" : ""}${low}`, high && `<${close === "]" ? "=" : ""}${high}`].join(" "),
    )
    .replace(/!=\s*[\w.*]+|[,"'[\]()]/g, " ")
    .replace(/~[>=]\s*(\d+)\.(\d+)(?![.\d])/g, ">=$1.$2 $1.x")
    .replace(/~[>=]/g, "~")
    .replace(/={2,}/g, "=")
    .replace(/\|+/g, "||")
    // A pre-release or a fourth number counts as the release that it belongs to.
    .replace(/(\d+\.\d+\.\d+)[-+.a-z][\w.+-]*/gi, "$1")
    .trim();
  return (range && validRange(range, { loose: true })) || undefined;
}

/** Whether a version that the manifest allows is in the range. `undefined` where either cannot be read. */
export function inRange(declared: string, range: string): boolean | undefined {
  const [ours, theirs] = [rangeOf(declared), rangeOf(range)];
  return ours && theirs && ours !== "*" ? intersects(ours, theirs) : undefined;
}
