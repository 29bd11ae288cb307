/** What every app's bundle shares: one CommonJS file, with our packages taken from their source. */
export const appBundle = {
  config: false,
  silent: true,
  format: "cjs",
  target: "node20",
  minify: true,
  splitting: false,
  removeNodeProtocol: false,
  tsconfig: "../../tsconfig.base.json",
  // Our packages are dependencies, so that changesets sees the link, and are bundled all the same.
  noExternal: [/^(?!node:)/],
  esbuildOptions(esbuild) {
    esbuild.conditions = ["@askfirst/source"];
    esbuild.mainFields = ["module", "main"];
  },
};
