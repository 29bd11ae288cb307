const { sep } = require("node:path");

module.exports.hooks = {
  // The root's dependencies serve `npm install <git URL>` alone: see scripts/prepare.mjs.
  readPackage: (manifest) => (manifest.name === "askfirst" ? { ...manifest, dependencies: {} } : manifest),

  // An app lists the libraries that it bundles, so that changesets releases it with them. Its users need none.
  beforePacking(manifest, folder) {
    const { dependencies, devDependencies, scripts, ...published } = manifest;
    return folder.split(sep).at(-2) === "apps" ? published : { ...published, dependencies };
  },
};
