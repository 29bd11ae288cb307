import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/askfirst.cjs", import.meta.url));

// From the root of a scratch repository.
export const POINTS = ".claude/elicitation/points.json";
export const LEDGER = "docs/adoption-provenance.md";
export const STATE = ".git/askfirst";
