import type { DeclaredPoint } from "./declared.js";

const RECORDS = ["docs/{adr,adrs,decisions}/**/*.md"];
const SPECIFICATIONS = ["{specs,docs/specs}/**/*.md"];
const BACKLOG = ["backlog.md", "docs/backlog.md"];

/** A choice between the standard, which leads, and the repository's own way. */
function converging(standard: string, own: string): Partial<DeclaredPoint> {
  return { options: [standard, own], recommended: standard, required: true };
}

/** Something that only the person knows, so there is no choice to name. */
const open = { recommended: "Answer now", required: true };

/** Each new specification has its own answer, and mending a committed one needs none. */
const ofSpecification: Partial<DeclaredPoint> = {
  scope: "subject",
  gate_globs: SPECIFICATIONS,
  gate_on: ["create"],
};

/** The decisions in bringing a repository onto a standard. */
export const adoption: DeclaredPoint[] = [
  {
    id: "adopt.language",
    asks: "Which language should the new documents be written in?",
    ...converging("English", "Keep the language of this repository"),
    allowed_provenance: ["human", "provisional"],
    gate_globs: ["docs/{intent,profile,personas,product,stack}.md", ...RECORDS, ...SPECIFICATIONS],
    gate_on: ["create"],
  },
  {
    id: "adopt.layout",
    asks: "Should files move to the places where the standard expects them?",
    ...converging("Move them to the standard layout", "Keep the current layout"),
    allowed_provenance: ["human"],
    gate_renames: true,
  },
  {
    id: "adopt.profile",
    asks: "How much of the standard should this repository take on?",
    ...converging("All of it", "Keep our practices, and fill only the gaps"),
    gate_globs: ["docs/profile.md"],
  },
  {
    id: "adopt.intent",
    asks: "What do you want from adopting the standard?",
    ...open,
    allowed_provenance: ["human", "provisional"],
    gate_globs: ["docs/intent.md"],
  },
  {
    id: "adopt.records",
    asks: "What should become of the decision records that exist already?",
    ...converging("Convert them to the standard format", "Keep them as they are"),
    allowed_provenance: ["human"],
    gate_globs: RECORDS,
    gate_on: ["edit", "delete"],
  },
  {
    id: "product.personas",
    asks: "Who is this product for?",
    ...open,
    allowed_provenance: ["human", "provisional"],
    gate_globs: ["docs/personas.md", "docs/personas/"],
  },
  {
    id: "adopt.tracker",
    asks: "May issues, labels and boards be created in your tracker, where others will see them?",
    kind: "approval",
    options: ["Yes, create them [approve]", "Keep the tracker as it is"],
    recommended: null,
    required: true,
    gate_commands: [
      "gh issue create",
      "gh label create",
      "gh project create",
      "glab issue create",
      "glab label create",
    ],
  },
  {
    id: "adopt.backlog",
    asks: "Where should open work be listed?",
    ...converging("In the standard backlog file", "Keep it where it is today"),
    gate_globs: BACKLOG,
    gate_on: ["create"],
  },
  {
    id: "product.purpose",
    asks: "What does this product do, and what will it never do?",
    ...open,
    gate_globs: ["docs/product.md"],
  },
  {
    id: "adopt.stack",
    asks: "Which languages and tools should new work use?",
    ...converging("Those that the standard names", "Keep the current stack"),
    gate_globs: ["docs/stack.md"],
  },
  {
    id: "spec.scope",
    asks: "What does this specification cover, and what does it leave out?",
    recommended: "Answer now",
    ...ofSpecification,
  },
  {
    id: "spec.acceptance",
    asks: "What has to be true for this specification to count as met?",
    recommended: "Answer now",
    ...ofSpecification,
  },
  {
    id: "spec.unknowns",
    asks: "What is still undecided in this specification?",
    recommended: "Answer now",
    ...ofSpecification,
  },
];
