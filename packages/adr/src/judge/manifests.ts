import { fitsWildcards, quietly } from "@askfirst/files";

/** A name, and the versions that the manifest allows, as it writes them. */
export type Dependency = [name: string, versions: string];

/** Whether declared versions are in a range, or `undefined` where that cannot be told. */
export type InRange = (declared: string, range: string) => boolean | undefined;

// These read by pattern, which keeps the TOML and XML parsers out of the hook.
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = "", versions = ""]): Dependency => [name, versions]);

function fromJson(text: string): Dependency[] {
  return Object.entries(quietly(() => JSON.parse(text)) ?? {})
    .filter(([key]) => /^(?:(?:dev|peer|optional)?dependencies|require(?:-dev)?)$/i.test(key))
    .flatMap(([, section]) =>
      Object.entries(section ?? {}).map(([name, versions]): Dependency => [name, String(versions)]),
    );
}

function fromToml(text: string, file: string): Dependency[] {
  const found: Dependency[] = [];
  let table = "";
  let inList = false;
  let own: Dependency | undefined;
  for (const line of text.split("\n").map((each) => each.replace(/(?:^|\s)#.*/s, "").trim())) {
    const header: string | undefined = inList ? undefined : /^\[+([^\]]+)\]/.exec(line)?.[1];
    const key = /^["']?([\w-]+)["']?(?:\.[\w-]+)?\s*=/.exec(line)?.[1];
    const holdsLists = /(?:optional-dependencies|dependency-groups)$/.test(table);
    const written = /(?:^[^={]*|\bversion\s*)=\s*["']([^"']*)/.exec(line)?.[1] ?? "";
    const versions = file.endsWith("Cargo.toml") ? written.replace(/^(?=\d)/, "^") : written;
    if (header) {
      table = header.trim();
      [own] = table.includes("optional-") ? [] : captures(table, /dependencies\.["']?([\w-]+)["']?$/g);
      if (own) found.push(own);
    } else if (inList || (key && /=\s*\[/.test(line) && (holdsLists || key.endsWith("dependencies")))) {
      found.push(...captures(line, /(?:^|[[,])\s*["']([\w.-]+)(?:\[[^\]]*\])?([^"';]*)/g));
      inList = !line.replace(/"[^"]*"|'[^']*'/g, "").includes("]");
    } else if (own && key === "version") own[1] = versions;
    else if (key && /dependencies$|^(?:dev-)?packages$/.test(table)) found.push([key, versions]);
  }
  return found;
}

function fromPom(text: string): Dependency[] {
  return captures(text.replace(/<!--.*?-->/gs, ""), /<dependency>(.*?)<\/dependency>/gs).map(([block]) => {
    const part = (tag: string) => new RegExp(`<${tag}>\\s*([^<\\s]+)`).exec(block)?.[1] ?? "";
    return [`${part("groupId")}:${part("artifactId")}`, part("version")];
  });
}

const by = (pattern: RegExp) => (text: string) => captures(text, pattern);

const READERS: [name: RegExp, read: (text: string, file: string) => Dependency[]][] = [
  [/(?:^|\/)(?:package|composer)\.json$/, fromJson],
  [/(?:^|\/)(?:Cargo\.toml|pyproject\.toml|Pipfile)$/, fromToml],
  [/(?:^|\/)requirements(?:[^/]*|\/[^/]+)\.(?:txt|in)$/, by(/^[ \t]*(\w[\w.-]*)(?:\[.*?\])?([^;#\\\n]*)/gm)],
  [/(?:^|\/)go\.mod$/, by(/^[ \t]*(?:require[ \t]+)?(\w\S*)[ \t]+v(\d\S*)/gm)],
  [/(?:^|\/)Gemfile$/, by(/^[ \t]*gem[ (]+["']([^"']+)["']((?:, *["'][^"'\n]*["'])*)/gm)],
  [/(?:^|\/)pom\.xml$/, fromPom],
  [/(?:^|\/)build\.gradle(?:\.kts)?$/, by(/^[ \t]*\w[\w (]*["']([\w.-]+:[\w.-]+)(?::([^"':\n]*))?/gm)],
  [/\.(?:cs|fs|vb)proj$/, by(/<PackageReference\s+Include="([^"]+)"(?:[^>]*?Version="([^"]*))?/g)],
];

/** Whether a package pattern can govern this file. */
export function isManifest(file: string): boolean {
  return READERS.some(([name]) => name.test(file));
}

export function declaredIn(file: string, text: string): Dependency[] {
  return READERS.find(([name]) => name.test(file))?.[1](text.replace(/^\uFEFF/, ""), file) ?? [];
}

const spelling = (name: string) => name.toLowerCase().replaceAll("_", "-");

/** `react@>=19` as its name and its range. A leading `@` opens a scope. */
export function splitPattern(pattern: string): [name: string, range: string | undefined] {
  const [, name = "", range] = /^!?(.[^@]*)(?:@(.*))?$/s.exec(pattern) ?? [];
  return [name, range];
}

/** Where a version cannot be told, the record governs. */
export function matchesPackage(patterns: string[], [declared, versions]: Dependency, inRange?: InRange): boolean {
  const fits = (pattern: string, inDoubt: boolean) => {
    const [name, range] = splitPattern(pattern);
    return fitsWildcards(spelling(name), spelling(declared)) && (!range || (inRange?.(versions, range) ?? inDoubt));
  };
  return (
    patterns.some((pattern) => !pattern.startsWith("!") && fits(pattern, true)) &&
    !patterns.some((pattern) => pattern.startsWith("!") && fits(pattern, !inRange))
  );
}
