import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import ts from "typescript";

// Every library builds the same way, and its `exports` map is the list of entry points.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entry = Object.values<Record<string, string>>(manifest.exports).flatMap(
  (target) => target["@askfirst/source"] ?? [],
);

/** tsup's own declarations are bundled, which drops the `@deprecated` from a name that is re-exported. */
async function writeDeclarations(): Promise<void> {
  const { config } = ts.readConfigFile("../../tsconfig.base.json", ts.sys.readFile);
  const program = ts.createProgram(entry, {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, "../..").options,
    // Types come from the dependencies' builds, not their source.
    customConditions: [],
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noEmitOnError: true,
    rootDir: "src",
    declarationDir: "dist",
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

export default defineConfig({
  entry,
  format: "esm",
  target: "node20",
  clean: true,
  onSuccess: writeDeclarations,
  removeNodeProtocol: false,
  // The base config would take in every dist folder, and parallel builds empty those.
  tsconfig: "../../tsconfig.json",
});
