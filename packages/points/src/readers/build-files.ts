// The manifests that are code or XML. `all` takes in development and test dependencies.
import { parse as parseToml } from "smol-toml";
import { codeOf, opened } from "./tokens.js";
import { tableAt } from "./tree.js";

/** A central list of versions does not say what a library is for, so its name has to. */
const FOR_DEVELOPMENT =
  /(?<![a-z])test|[jxn]unit|mock|\bmoq\b|assert|hamcrest|espresso|robolectric|kotest|mstest|spock|truth|turbine|awaitility|nsubstitute|shouldly|coverlet|analyzers|gradle|lint/i;

/** Each statement with the lines that opened the blocks around it. `depth` tells how many blocks a line opens. */
function statementsOf(language: string, text: string, depth: (bare: string) => number) {
  const { code, bare } = codeOf(language, text);
  const blocks: string[] = [];
  return [...bare.matchAll(/(?:[,(]\s*|[^\n;{])+\{?|\{/g)].map(({ 0: found, index }) => {
    const statement = { line: code.slice(index, index + found.length).trim(), blocks: blocks.slice(0, 20) };
    const change = depth(found);
    if (change > 0) blocks.push(statement.line);
    else blocks.splice(Math.max(0, blocks.length + change));
    return statement;
  });
}

export function gemfile(text: string, all: boolean): string[] {
  const depth = (line: string) =>
    /\bdo\b|^\s*(?:if|unless|case|begin|def)\b/.test(line)
      ? Number(!/\bend\s*$/.test(line))
      : -Number(/^\s*end\b/.test(line));
  return statementsOf("rb", text, (line) => depth(line) + opened(line.replace(/[^{}]/g, ""))).flatMap(
    ({ line, blocks }) => {
      const name = /^gem[\s(]*["']([\w.-]+)["']/.exec(line)?.[1];
      if (!name || /\bpath:|:path\b/.test(line) || blocks.some((block) => /^path\b/.test(block))) return [];
      const lists = [
        /\bgroups?(?::|\s*=>)\s*(?:%[iw])?([[(][^\])]*|\S+)/.exec(line)?.[1],
        ...blocks.map((block) => /^group\b(.*?)(?:\w+: |\bdo\b|$)/s.exec(block)?.[1]),
      ];
      const groups = lists.join(" ").match(/\w+/g) ?? ["default"];
      return all || groups.some((group) => !/^(?:dev|test|doc|lint|ci$|tool|debug|bench|rubocop)/.test(group))
        ? name
        : [];
    },
  );
}

export function gemspec(text: string, all: boolean): string[] {
  const calls = codeOf("rb", text).code.matchAll(
    /\.add_(runtime_|development_)?dependency[\s(]*(?:["']|%q.)([\w.-]+)/g,
  );
  return [...calls].flatMap(([, kind, name = ""]) => (all || kind !== "development_" ? name : []));
}

export function gradle(text: string, all: boolean): string[] {
  return statementsOf("gradle", text, (line) => opened(line.replace(/[^{}]/g, ""))).flatMap(({ line, blocks }) => {
    const [, configuration = "", rest = ""] = /^(?:add\()?["']?(\w+)["']?[\s(,]+(.*)/s.exec(line) ?? [];
    if (!/(?:^|[a-z](?=[A-Z]))(?:[iI]mplementation|[aA]pi|(?:[rR]untime|[cC]ompile)(?:Only)?)$/.test(configuration))
      return [];
    const isAside = /^(?:test|debug|jmh|benchmark|buildscript|constraints)|(?:[a-z]Test|["']test)/;
    if (/^(?:project|files|fileTree|platform|enforcedPlatform)/.test(rest)) return [];
    if (!all && [configuration, ...blocks].some((name) => isAside.test(name))) return [];
    const named = /group\s*[:=]\s*["']([^"']+)["'],\s*name\s*[:=]\s*["']([^"']+)/.exec(rest);
    if (named) return `${named[1]}:${named[2]}`;
    return rest.match(/(?<=["'])[\w.-]+:[\w.-]+|(?<![\w.${])\w*[lL]ibs(?:\.(?!get\b|versions\b)\w+)+/g) ?? [];
  });
}

export function versionCatalogue(text: string, all: boolean): string[] {
  return Object.entries(tableAt(parseToml(text), "libraries")).flatMap(([alias, spec]) => {
    const { module, group, name } = tableAt(spec);
    const library = String(typeof spec === "string" ? spec : (module ?? `${group}:${name}`))
      .split(":", 2)
      .join(":");
    return all || !(FOR_DEVELOPMENT.test(`${alias} ${library}`) || library.endsWith("-bom")) ? library : [];
  });
}

export function pom(text: string, all: boolean): string[] {
  const aside = /<(dependencyManagement|build|reporting|exclusions)>[\s\S]*?<\/\1>/g;
  const project = codeOf("xml", text).code.replace(aside, "");
  return (project.match(/<dependency>[\s\S]*?<\/dependency>/g) ?? []).flatMap((dependency) => {
    const [group, artifact, version, scope] = ["groupId", "artifactId", "version", "scope"].map(
      (tag) => new RegExp(`<${tag}>\\s*([^<\\s]+)`).exec(dependency)?.[1],
    );
    const isOwn = /\$\{project\.(?:parent\.)?(?:groupId|version)\}/.test(`${group}${version}`);
    return artifact && !isOwn && (all || scope !== "test") ? `${group}:${artifact}` : [];
  });
}

export function dotnetProject(text: string, all: boolean): string[] {
  const { code } = codeOf("xml", text);
  if (
    !all &&
    /<IsTestProject>\s*true|<PackageReference[^>]*"(?:Microsoft\.NET\.Test\.Sdk|xunit(?:\.v3)?|NUnit|MSTest)"/i.test(
      code,
    )
  )
    return [];
  const elements = code.matchAll(/<(PackageReference|PackageVersion|package)\s[^>]*?(?:\/>|>[\s\S]*?<\/\1>)/g);
  return [...elements].flatMap(([element, tag]) => {
    const name = /\s(?:Include|id)\s*=\s*["']([\w.-]+)/.exec(element)?.[1] ?? "";
    const isPrivate = /PrivateAssets(?:\s*=\s*["']|>\s*)all|developmentDependency="true/i.test(element);
    return name && (all || !(isPrivate || (tag === "PackageVersion" && FOR_DEVELOPMENT.test(name)))) ? name : [];
  });
}
