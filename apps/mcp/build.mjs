// Builds the server as one file, with our packages taken from their source.
import { build } from "tsup";

await build({
  entry: { "askfirst-mcp": "src/main.ts" },
  config: false,
  silent: true,
  format: "cjs",
  target: "node20",
  minify: true,
  splitting: false,
  removeNodeProtocol: false,
  tsconfig: "../../tsconfig.base.json",
  noExternal: [/^(?!node:)/],
  esbuildOptions(esbuild) {
    esbuild.conditions = ["@askfirst/source"];
    esbuild.mainFields = ["module", "main"];
  },
});
