// Each package lists what it offers in exports.txt. After a deliberate change: pnpm test e2e/release/exports --update
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RELEASES = fileURLToPath(new URL("fixtures/exports", import.meta.url));

const packages = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
  .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }))
  .map(({ folder, name, exports = {}, private: hidden }) => ({
    folder,
    name,
    entries: Object.entries(hidden ? {} : exports).flatMap(([path, target]) =>
      target.types ? [{ entry: name + path.slice(1), source: join(folder, target["@askfirst/source"]) }] : [],
    ),
  }))
  .filter(({ entries }) => entries.length > 0);

const program = ts.createProgram(
  packages.flatMap(({ entries }) => entries.map(({ source }) => source)),
  { module: ts.ModuleKind.NodeNext, customConditions: ["@askfirst/source"], types: [], noLib: true },
);
const checker = program.getTypeChecker();

function linesOf({ entry, source }) {
  const isValue = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)))
    .map((symbol) => `${entry} ${isValue(symbol) ? "" : "type "}${symbol.name}`)
    .sort();
}

test.each(packages)("$name exports what its exports.txt lists", async ({ folder, entries }) => {
  expect(existsSync(join(folder, "exports.txt"))).toBe(true);
  await expect(`${entries.flatMap(linesOf).join("\n")}\n`).toMatchFileSnapshot(join(folder, "exports.txt"));
});

test.each(readdirSync(RELEASES))("every name in %s is still exported", (release) => {
  const offered = new Set(packages.flatMap(({ entries }) => entries.flatMap(linesOf)));
  const promised = readFileSync(join(RELEASES, release), "utf8").trim().split("\n");
  expect(promised.length).toBeGreaterThan(300);
  expect(promised.filter((line) => !offered.has(line))).toEqual([]);
});
