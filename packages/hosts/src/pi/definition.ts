import { refuse } from "@askfirst/core";
import type { HostDefinition } from "../shared/wiring/definition.js";
import { type DoctorFinding, fail, ok, UPDATE, warn } from "../shared/wiring/finding.js";
import { trialWriter } from "../shared/wiring/probe.js";
import { pi } from "./adapter.js";
import { EXTENSION, EXTENSION_TEXT, extensionState } from "./extension-file.js";
import { checkTrust, whySkipped } from "./host-settings.js";
import { probe } from "./probe.js";

const FOREIGN = `${EXTENSION} is a file of your own.`;
const RENAME = "Rename it, then run askfirst init --host pi.";

const isWired = (root: string) => ["current", "outdated"].includes(extensionState(root));

function checkWiring(root: string): DoctorFinding {
  switch (extensionState(root)) {
    case "absent":
      return fail("wiring", `The wiring is missing: there is no ${EXTENSION}.`, "Run askfirst init --host pi.");
    case "foreign":
      return fail("wiring", FOREIGN, RENAME);
    case "outdated":
      return warn("wiring", `${EXTENSION} is outdated, or was edited.`, UPDATE);
    case "current":
      return ok("wiring", `${EXTENSION} loads the guards into pi.`);
  }
}

export const definition: HostDefinition = {
  host: pi,
  title: "pi",
  file: EXTENSION,
  signs: [".pi"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: [
    "Start pi in the repository's root and trust the project. In a sub-folder, or untrusted, pi skips the extension without a word.",
    "If pi is running here, type /reload.",
  ],
  isWired,
  wire(root, _config, empty) {
    const state = extensionState(root);
    if (state === "foreign") refuse([`${FOREIGN} ${RENAME}`]);
    return { changes: state === "current" ? [] : [{ file: EXTENSION, content: EXTENSION_TEXT }], empty };
  },
  unwire: (root) => (isWired(root) ? [{ file: EXTENSION, content: undefined }] : []),
  warnings: (root) => whySkipped(root).map((sentences) => sentences.join(" ")),
  examine: (root) => [
    checkWiring(root),
    ...whySkipped(root).map(([problem, fix]) => fail("settings", problem, fix)),
    checkTrust(root),
  ],
  trialWriter: (root, scratch) => trialWriter(probe, isWired(root) ? [EXTENSION] : [], root, scratch),
};
