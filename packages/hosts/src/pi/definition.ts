import type { HostDefinition } from "../shared/wiring/definition.js";
import { fileWiring } from "../shared/wiring/file-wiring.js";
import { fail } from "../shared/wiring/finding.js";
import { pi } from "./adapter.js";
import { EXTENSION, EXTENSION_TEXT } from "./extension-file.js";
import { checkTrust, whySkipped } from "./host-settings.js";
import { probe } from "./probe.js";

const wiring = fileWiring({ name: pi.name, file: EXTENSION, code: EXTENSION_TEXT, probe });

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
  warnings: (root) => whySkipped(root).map((sentences) => sentences.join(" ")),
  examine: (root) => [
    ...wiring.examine(root),
    ...whySkipped(root).map(([problem, fix]) => fail("settings", problem, fix)),
    checkTrust(root),
  ],
};
