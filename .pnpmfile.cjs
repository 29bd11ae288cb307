const { sep } = require("node:path");

/** npm refuses provenance from any repository but the one that the manifest names. */
function repositoryOf(directory) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  return server && name ? { repository: { type: "git", url: `git+${server}/${name}.git`, directory } } : {};
}

module.exports.hooks = {
  // The root's dependencies serve `npm install <git URL>` alone: see scripts/prepare.mjs.
  readPackage: (manifest) => (manifest.name === "askfirst" ? { ...manifest, dependencies: {} } : manifest),

  // An app bundles its libraries, so its users need none.
  beforePacking(manifest, folder) {
    const { dependencies, devDependencies, scripts, ...published } = manifest;
    const [group, id] = folder.split(sep).slice(-2);
    return { ...published, ...repositoryOf(`${group}/${id}`), ...(group !== "apps" && { dependencies }) };
  },
};
