import type { Personal } from "../shared/wiring/definition.js";
import { loading } from "../shared/wiring/file-wiring.js";

export const EXTENSION = ".pi/extensions/askfirst.ts";

// It refuses by itself instead of throwing, since after /reload pi goes on without an extension that failed.
export function extensionText(personal?: Personal): string {
  const { lib, scope, ifFailed } = loading(personal, "process.cwd()");
  return `// @ts-nocheck
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { sep } from "node:path";

export default function askfirst(pi) {
  try {
    const load = createRequire(import.meta.url);
    const lib = realpathSync(${personal ? lib : `new URL(${lib}, import.meta.url)`});
    // After an update, /reload has to read the new bundle.
    for (const file of Object.keys(load.cache)) {
      if (file.startsWith(lib + sep)) delete load.cache[file];
    }
    load(\`\${lib}/pi.cjs\`).start(pi${scope});
  } catch (error) {${ifFailed}
    const cause = String(error.message).split("\\n")[0];
    const reason = \`askfirst cannot start, so it cannot verify this call: \${cause}.
Ask the person to run "askfirst doctor", and then /reload.\`;
    const reads = ["read", "grep", "find", "ls"];
    pi.on("tool_call", ({ toolName }) => {
      return reads.includes(toolName) ? undefined : { block: true, reason };
    });
  }
}
`;
}
