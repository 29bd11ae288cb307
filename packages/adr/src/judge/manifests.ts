import { fitsWildcards, quietly } from "@askfirst/files";

// Only names are needed, so these read by pattern and keep the TOML and XML parsers out of the hook.
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);

function fromJson(text: string): string[] {
  return Object.entries(quietly(() => JSON.parse(text)) ?? {}).flatMap(([key, section]) =>
    /^(?:(?:dev|peer|optional)?dependencies|require(?:-dev)?)$/i.test(key) ? Object.keys(section ?? {}) : [],
  );
}

function fromToml(text: string): string[] {
  const names: string[] = [];
  let table = "";
  let inList = false;
  for (const line of text.split("\n").map((each) => each.replace(/(?:^|\s)#.*/s, "").trim())) {
    const header: string | undefined = inList ? undefined : /^\[+([^\]]+)\]/.exec(line)?.[1];
    const key = /^["']?([\w-]+)["']?(?:\.[\w-]+)?\s*=/.exec(line)?.[1];
    const holdsLists = /(?:optional-dependencies|dependency-groups)$/.test(table);
    if (header) {
      table = header.trim();
      if (!table.includes("optional-")) names.push(...captures(table, /dependencies\.["']?([\w-]+)["']?$/g));
    } else if (inList || (key && /=\s*\[/.test(line) && (holdsLists || key.endsWith("dependencies")))) {
      names.push(...captures(line, /(?:^|[[,])\s*["']([\w.-]+)/g));
      inList = !line.replace(/"[^"]*"|'[^']*'/g, "").includes("]");
    } else if (key && /dependencies$|^(?:dev-)?packages$/.test(table)) names.push(key);
  }
  return names;
}

function fromPom(text: string): string[] {
  return captures(text.replace(/<!--.*?-->/gs, ""), /<dependency>(.*?)<\/dependency>/gs).map((block) =>
    [/<groupId>\s*([^<\s]+)/, /<artifactId>\s*([^<\s]+)/].map((part) => part.exec(block)?.[1]).join(":"),
  );
}

const READERS: [name: RegExp, read: (text: string) => string[]][] = [
  [/(?:^|\/)(?:package|composer)\.json$/, fromJson],
  [/(?:^|\/)(?:Cargo\.toml|pyproject\.toml|Pipfile)$/, fromToml],
  [/(?:^|\/)requirements(?:[^/]*|\/[^/]+)\.(?:txt|in)$/, (text) => captures(text, /^[ \t]*(\w[\w.-]*)/gm)],
  [/(?:^|\/)go\.mod$/, (text) => captures(text, /^[ \t]*(?:require[ \t]+)?(\w\S*)[ \t]+v\d/gm)],
  [/(?:^|\/)Gemfile$/, (text) => captures(text, /^[ \t]*gem[ (]+["']([^"']+)/gm)],
  [/(?:^|\/)pom\.xml$/, fromPom],
  [/(?:^|\/)build\.gradle(?:\.kts)?$/, (text) => captures(text, /^[ \t]*\w[\w (]*["']([\w.-]+:[\w.-]+)/gm)],
  [/\.(?:cs|fs|vb)proj$/, (text) => captures(text, /<PackageReference\s+Include="([^"]+)/g)],
];

/** Whether a package pattern can govern this file. */
export function isManifest(file: string): boolean {
  return READERS.some(([name]) => name.test(file));
}

export function declaredIn(file: string, text: string): string[] {
  return READERS.find(([name]) => name.test(file))?.[1](text.replace(/^\uFEFF/, "")) ?? [];
}

const spelling = (name: string) => name.toLowerCase().replaceAll("_", "-");

const matchesName = (pattern: string, name: string) => fitsWildcards(spelling(pattern.replace(/(?<=.)@.*/, "")), name);

/** A version after `@` is ignored. */
export function matchesPackage(patterns: string[], dependency: string): boolean {
  const name = spelling(dependency);
  return (
    patterns.some((pattern) => !pattern.startsWith("!") && matchesName(pattern, name)) &&
    !patterns.some((pattern) => pattern.startsWith("!") && matchesName(pattern.slice(1), name))
  );
}
