import { join } from "node:path";
import type { HostDefinition, Personal } from "../shared/wiring/definition.js";
import { fileWiring, loading } from "../shared/wiring/file-wiring.js";
import { fail } from "../shared/wiring/finding.js";
import { opencode, PLUGIN, USER_PLUGIN, userFolder } from "./adapter.js";
import { probe } from "./probe.js";

// It refuses by itself instead of throwing, since opencode goes on without a plugin that failed.
function codeFor(personal?: Personal): string {
  const { lib, scope, ifFailed } = loading(personal, "input.directory");
  return `// @ts-nocheck
import { createRequire } from "node:module";

export default async function askfirst(input) {
  try {
    const load = createRequire(import.meta.url);
    return load(${lib.slice(0, -1)}/opencode.cjs").start(input${scope});
  } catch (error) {${ifFailed}
    const cause = String(error.message).split("\\n")[0];
    const reason = \`askfirst cannot start, so it cannot verify this call: \${cause}.
Ask the person to run "askfirst doctor", and then to restart opencode.\`;
    const reads = ["read", "grep", "glob", "list", "question"];
    return {
      "tool.execute.before": async ({ tool }) => {
        if (!reads.includes(tool)) throw new Error(reason);
      },
    };
  }
}
`;
}

const wiring = fileWiring({ name: opencode.name, file: PLUGIN, code: codeFor(), probe });

const switchesOn = () =>
  ["OPENCODE_PURE", "OPENCODE_DISABLE_PROJECT_CONFIG"].filter((name) => /^(?:1|true)$/i.test(process.env[name] ?? ""));

export const definition: HostDefinition = {
  ...wiring,
  host: opencode,
  title: "opencode",
  signs: [".opencode", "opencode.json", "opencode.jsonc"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: ["If opencode is running here, restart it."],
  userFolder,
  personal(personal) {
    const file = personal.scope === "local" ? PLUGIN : join(userFolder(), USER_PLUGIN);
    return { ...fileWiring({ name: opencode.name, file, code: codeFor(personal), probe }), steps: definition.steps };
  },
  examine: (root) => [
    ...wiring.examine(root),
    ...switchesOn().map((name) => fail("settings", `${name} is set, so opencode skips ${PLUGIN}.`, "Unset it.")),
  ],
};
