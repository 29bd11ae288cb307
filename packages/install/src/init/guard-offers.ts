import type { Setup } from "../records.js";

export interface GuardOffer {
  /** Its section in askfirst.json. */
  section: string;
  question: string;
  /** The first is what `--yes` takes. One without `settings` leaves the guard off. */
  choices: [GuardChoice, ...GuardChoice[]];
}

interface GuardChoice {
  label: string;
  hint: string;
  settings?: object;
}

export const GUARD_OFFERS: GuardOffer[] = [
  {
    section: "ask",
    question: "When an agent writes a gated path before you have answered its question:",
    choices: [
      { label: "Refuse the write", hint: "the agent has to ask you first", settings: {} },
      { label: "Only warn", hint: "the write goes through, and is logged", settings: { mode: "warn" } },
    ],
  },
  {
    section: "decisions",
    question: "When a conversation is compacted or resumed, or a sub-agent starts:",
    choices: [
      { label: "Remind it of my answers", hint: "they are kept in a local journal", settings: {} },
      { label: "Do nothing", hint: "the agent may forget what you chose" },
    ],
  },
  {
    section: "clarify",
    question: "When an agent delegates work before it has clarified the job with you:",
    choices: [
      { label: "Let it", hint: "you can switch this on later in askfirst.json" },
      { label: "Refuse", hint: "it has to ask, and record your answers; adds a clarify skill", settings: {} },
    ],
  },
  {
    section: "adr",
    question: "Should decision records (ADRs) govern what an agent writes?",
    choices: [
      { label: "No", hint: "askfirst adr reads them either way" },
      { label: "Yes", hint: "it is told which apply, and only you accept one", settings: {} },
    ],
  },
  {
    section: "consult",
    question: "Does an agent have to look things up before it writes code?",
    choices: [
      { label: "No", hint: "you can name paths and sources later in askfirst.json" },
      {
        label: "Yes, in Context7",
        hint: "for all source files; needs that MCP server",
        settings: { presets: ["context7"] },
      },
      { label: "Yes, in SAP's documentation", hint: "for CAP, ABAP and UI5 files", settings: { presets: ["sap"] } },
    ],
  },
];

/** The guards that nobody was asked about, before any point is chosen. */
export function defaultSetup(): Setup {
  const sections = GUARD_OFFERS.flatMap(({ section, choices: [{ settings }] }) =>
    settings ? [[section, settings]] : [],
  );
  return { config: Object.fromEntries(sections), points: [] };
}
