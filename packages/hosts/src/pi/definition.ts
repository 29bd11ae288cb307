import { join } from "node:path";
import { piFolders } from "@askfirst/transcript";
import type { HostDefinition } from "../shared/wiring/definition.js";
import { fileWiring } from "../shared/wiring/file-wiring.js";
import { fail } from "../shared/wiring/finding.js";
import { pi } from "./adapter.js";
import { EXTENSION, extensionText } from "./extension-file.js";
import { checkTrust, whySkipped } from "./host-settings.js";
import { probe } from "./probe.js";

const wiring = fileWiring({ name: pi.name, file: EXTENSION, code: extensionText(), probe });

export const definition: HostDefinition = {
  ...wiring,
  host: pi,
  title: "pi",
  signs: [".pi"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: [
    "Start pi in the repository's root and trust the project. In a sub-folder, or untrusted, pi skips the extension without a word.",
    "If pi is running here, type /reload.",
  ],
  userFolder: () => piFolders().agent,
  personal(personal) {
    const wiringIn = (file: string) => fileWiring({ name: pi.name, file, code: extensionText(personal), probe });
    if (personal.scope === "global")
      return {
        ...wiringIn(join(piFolders().agent, "extensions", "askfirst.ts")),
        steps: ["If pi is running, type /reload."],
      };
    const local = wiringIn(EXTENSION);
    return { ...local, steps: definition.steps, examine: (root) => [...local.examine(root), checkTrust(root)] };
  },
  warnings: (root) => whySkipped(root).map((sentences) => sentences.join(" ")),
  examine: (root) => [
    ...wiring.examine(root),
    ...whySkipped(root).map(([problem, fix]) => fail("settings", problem, fix)),
    checkTrust(root),
  ],
};
