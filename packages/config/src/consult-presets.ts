const WEB = ["WebSearch", "WebFetch"];
const servers = (...names: string[]) => names.map((name) => `mcp__${name}__*`);

const WORKSPACES = "{packages,apps,services,modules,libs,projects}/*";
/** A folder that may be a package. The `app` or `docs` in one of these others is source code. */
const PACKAGE = "(?!src/|srv/|app/|db/|lib/|test/|tests/|webapp/|node_modules/)*";

/** The patterns, and those that start at the root again from each package of a monorepo. */
export function inEveryPackage(patterns: string[]): string[] {
  const rooted = patterns.filter((pattern) => !/^(?:\*\*|!)/.test(pattern)).map((each) => each.replace(/^\.?\//, ""));
  // The slash keeps an exemption from opening with `!(`, which is another kind of pattern.
  const packages = [`/${PACKAGE}`, WORKSPACES, `${WORKSPACES}/${PACKAGE}`];
  return [...patterns, ...packages.flatMap((folder) => rooted.map((pattern) => `${folder}/${pattern}`))];
}

export const CONSULT_PRESETS = {
  sap: {
    paths: [
      "**/*.{cds,abap,bdef,ddls,ddlx,asddls,asddlxs,asbdef,srvdsrv}",
      "**/annotation*.xml",
      "**/annotations/**",
      "**/*.{view,fragment}.{xml,js,ts,json}",
      "**/manifest.json",
      "**/srv/**",
      "app/**",
    ],
    sources: [
      ...servers(
        "sap-docs",
        "abap-docs",
        "sap-released-objects",
        "*fiori*",
        "*ui5*",
        "cds-mcp",
        "cap",
        "cap-*",
        "context7",
      ),
      ...WEB,
    ],
  },
  context7: {
    paths: ["**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,py,go,rs,rb,java,kt,cs,php,swift}"],
    sources: servers("context7"),
  },
};
