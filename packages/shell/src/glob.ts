import type { Machine } from "./machine.js";
import { compilePattern, hasWildcard, matches, unescapePattern } from "./pattern.js";

function namesIn(m: Machine, prefix: string, hidden: boolean): string[] | undefined {
  const folder = m.locate(prefix || ".");
  if (folder === undefined) return undefined;
  m.reads.push(folder);
  if (m.files.kind(folder) !== "folder") return [];
  return m.files.list(folder)?.filter((name) => hidden || m.shell.options.has("dotglob") || !name.startsWith("."));
}

/** What `**` reaches from `prefix`: the folders, each with its slash, or else every name. */
function descend(m: Machine, prefix: string, last: boolean): string[] | undefined {
  const names = namesIn(m, prefix, false);
  const found = last ? [] : [prefix];
  for (const name of names ?? []) {
    const path = m.locate(prefix + name, false);
    if (last) found.push(prefix + name);
    if (path === undefined || m.files.kind(path) !== "folder" || m.files.isLink(path)) continue;
    const below = m.budget.nested(() => descend(m, `${prefix}${name}/`, last));
    if (!below) return undefined;
    for (const one of below) found.push(one);
  }
  return names && found;
}

function step(m: Machine, prefix: string, segment: string, last: boolean): string[] | undefined {
  const slash = last ? "" : "/";
  if (!hasWildcard(segment)) return [prefix + unescapePattern(segment) + slash];
  if (segment === "**" && m.shell.options.has("globstar")) {
    const below = descend(m, prefix, last);
    return last && prefix && below ? [prefix, ...below] : below;
  }
  const fold = (text: string) => (m.shell.options.has("nocaseglob") ? text.toLowerCase() : text);
  const pattern = compilePattern(fold(segment), m.budget);
  if (!pattern) return undefined;
  return namesIn(m, prefix, /^\\?\./.test(segment))
    ?.filter((name) => matches(pattern, fold(name), m.budget))
    .map((name) => prefix + name + slash);
}

/** The paths that match, sorted; `undefined` where they cannot be known. */
export function glob(m: Machine, pattern: string): string[] | undefined {
  const segments = pattern.split("/");
  // zsh's `**/` is always recursive. A walk of the whole tree would cost more than watching the command does.
  if (/(?:^|\/)\*{2,3}\//.test(pattern) && !m.shell.options.has("globstar") && m.under("zsh")) return undefined;
  let paths = [""];
  for (const [at, segment] of segments.entries()) {
    const next = paths.map((prefix) => step(m, prefix, segment, at === segments.length - 1));
    if (next.includes(undefined)) return undefined;
    paths = next.flatMap((found) => found ?? []);
  }
  return paths.sort().filter((name) => {
    const path = m.locate(name, name.endsWith("/"));
    if (path === undefined || !name) return name !== "";
    if (!(name.endsWith("/") ? m.files.kind(path) === "folder" : m.files.exists(path))) return false;
    if (m.files.entry(path).maybe) m.distrust("a glob matches what may not exist");
    return true;
  });
}
