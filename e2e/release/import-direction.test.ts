import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { hosts } from "@askfirst/hooks";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A package may import only from the rows below its own. */
const LAYERS = [
  ["cli"],
  ["pi", "mcp", "plugin"],
  ["audit"],
  ["guards", "backfill"],
  ["hooks"],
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

test("no guard names a host, or a host's question tool", () => {
  const words = hosts.flatMap(({ name, questions }) => [name.replace("-c", "-?c"), questions.tool]);
  const pattern = new RegExp(`\\b(?:${words.join("|")})\\b`, "i");
  const sources = sourcesOf(join(ROOT, "packages/guards"));
  expect(sources.length).toBeGreaterThan(20);
  expect(sources.filter((file) => pattern.test(readFileSync(file, "utf8")))).toEqual([]);
});
