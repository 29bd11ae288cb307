import type { Setup } from "../records.js";

/** Something to switch on in a new askfirst.json. */
export interface GuardOffer {
  /** Its section there. */
  section: string;
  label: string;
  settings: { mode?: string; presets?: string[] };
  /** It is on unless the person adjusts it. */
  usual?: true;
}

/** Those of one section add up. The ask guard is always on. */
export const GUARD_OFFERS: GuardOffer[] = [
  { section: "ask", label: "ask: only warn and log, and refuse nothing", settings: { mode: "warn" } },
  { section: "decisions", label: "decisions: remind the agent of your answers", settings: {}, usual: true },
  { section: "clarify", label: "clarify: no delegating before the job is clarified with you", settings: {} },
  { section: "adr", label: "adr: decision records govern what the agent writes", settings: {} },
  {
    section: "consult",
    label: "consult: look up in Context7 first (needs its MCP server)",
    settings: { presets: ["context7"] },
  },
  {
    section: "consult",
    label: "consult: look up SAP's documentation for CAP, ABAP and UI5",
    settings: { presets: ["sap"] },
  },
];

/** The askfirst.json that `offers` come to. */
export function configOf(offers: GuardOffer[]): Setup["config"] {
  const config: Record<string, GuardOffer["settings"]> = { ask: {} };
  for (const { section, settings } of offers) {
    const presets = [...(config[section]?.presets ?? []), ...(settings.presets ?? [])];
    config[section] = { ...settings, ...(presets.length > 0 && { presets }) };
  }
  return config;
}
