import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every library builds the same way, and its `exports` map is the list of entry points.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entry = Object.values<Record<string, string>>(manifest.exports).flatMap(
  (target) => target["@askfirst/source"] ?? [],
);

export default defineConfig({
  entry,
  format: "esm",
  target: "node20",
  // Types come from the dependencies' builds, not their source.
  dts: { compilerOptions: { customConditions: [] } },
  clean: true,
  removeNodeProtocol: false,
  // The base config would take in every dist folder, and parallel builds empty those.
  tsconfig: "../../tsconfig.json",
});
