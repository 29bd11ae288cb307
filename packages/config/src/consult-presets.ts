const WEB = ["WebSearch", "WebFetch"];
const servers = (...names: string[]) => names.map((name) => `mcp__${name}__*`);

export const CONSULT_PRESETS = {
  sap: {
    paths: [
      "**/*.{cds,abap,bdef,ddls,ddlx,asddls,asddlxs,asbdef,srvdsrv}",
      "**/annotation*.xml",
      "**/annotations/**",
      "**/*.{view,fragment}.{xml,js,ts,json}",
      "**/manifest.json",
      "srv/**",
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
