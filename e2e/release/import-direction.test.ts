import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { hosts } from "@askfirst/hooks";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A package may import only from the rows below its own. */
const LAYERS = [
  ["cli", "action"],
  ["hook"],
  ["pi", "opencode", "mcp", "plugin"],
  ["install", "audit", "github"],
  ["check", "backfill", "learn"],
  ["guards"],
  ["hooks"],
  ["hosts"],
  ["core"],
  ["gate"],
  ["answers"],
  ["points", "config", "ledger", "decisions", "adr"],
  ["transcript", "shell"],
  ["files", "scrub"],
];

const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

const packages = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => ({ name, folder: join(ROOT, group, name) })),
);

function sourcesOf(folder) {
  if (!readdirSync(folder).includes("src")) return [];
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => /(?<!\.test)\.c?ts$/.test(file))
    .map((file) => join(folder, "src", file));
}

function importsOf(file) {
  return ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.map(({ fileName }) => fileName);
}

test.each(packages)("$name imports only packages below it, by name", ({ name, folder }) => {
  expect(layerOf(name), "add the package to LAYERS").not.toBe(-1);
  const isAllowed = (file, specifier) => {
    if (specifier.startsWith(".")) return !relative(folder, resolve(dirname(file), specifier)).startsWith("..");
    const imported = /^@askfirst\/([^/]+)/.exec(specifier)?.[1];
    return imported === undefined || layerOf(imported) > layerOf(name);
  };
  const wrong = sourcesOf(folder).flatMap((file) =>
    importsOf(file)
      .filter((specifier) => !isAllowed(file, specifier))
      .map((specifier) => `${relative(ROOT, file)} imports ${specifier}`),
  );
  expect(wrong).toEqual([]);
});

/** `claudeCode` and `CLAUDE_DIR` both hold " claude ". */
const wordsIn = (text) => ` ${text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^a-z]+/gi, " ")} `.toLowerCase();

test.each(["core", "gate", "guards"])("%s names no host, nor a host's question tool", (name) => {
  // A tool may be called by a plain word, such as "question".
  const tools = hosts.map(({ questions }) => questions.tool).filter((tool) => /[^a-z]/.test(tool));
  const names = [...hosts.map((host) => host.name.split("-")[0]), ...tools].map(wordsIn);
  const sources = sourcesOf(join(ROOT, "packages", name));
  expect(sources.length).toBeGreaterThan(10);
  const namesOne = (file) => names.some((words) => wordsIn(readFileSync(file, "utf8")).includes(words));
  expect(sources.filter(namesOne)).toEqual([]);
  expect(sources.flatMap(importsOf).filter((specifier) => /^@askfirst\/ho(?:sts|oks)/.test(specifier))).toEqual([]);
});

/** The source files that one imports, types included. */
const siblingsOf = (file) =>
  importsOf(file)
    .filter((specifier) => /^\..*\.js$/.test(specifier))
    .map((specifier) => resolve(dirname(file), specifier).replace(/\.js$/, ".ts"));

test("no guard imports another, or anything of its package that an outside plugin lacks", () => {
  const src = join(ROOT, "packages/guards/src");
  const guardOf = (file) => relative(src, dirname(file));
  const sources = sourcesOf(dirname(src)).filter(guardOf);
  expect(new Set(sources.map(guardOf)).size).toBeGreaterThan(5);
  expect(sources.filter((file) => siblingsOf(file).some((other) => guardOf(other) !== guardOf(file)))).toEqual([]);
});

test.each(["core", "hosts", "hooks", "gate", "guards"])("no files of %s import each other in a circle", (name) => {
  const done = new Set();
  function circleFrom(file, way) {
    if (way.includes(file)) return [...way.slice(way.indexOf(file)), file].map((step) => relative(ROOT, step));
    if (done.has(file)) return [];
    done.add(file);
    return siblingsOf(file).flatMap((next) => circleFrom(next, [...way, file]));
  }
  expect(sourcesOf(join(ROOT, "packages", name)).flatMap((file) => circleFrom(file, []))).toEqual([]);
});
