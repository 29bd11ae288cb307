import type { Affects } from "@askfirst/adr";
import * as z from "zod/mini";

/** A decision that the repository seems to have made, before it is compared with the records. */
export interface Finding {
  title: string;
  sourceArtifact: string;
  /** Each is `path`, `path:line`, a commit's sha, or `journal:<conversation>:q3`. */
  citations: string[];
  candidatePaths: string[];
  affects: Affects[];
  alternatives: string[];
  missingEvidence: string[];
  statusTreatment: "proposed" | "draft";
  /** The excerpt. */
  evidence?: string | undefined;
  /** An agent's own words, which no citation vouches for. */
  inference?: { context?: string | undefined; reasoning?: string | undefined } | undefined;
}

const text = z.string("should be text").check(z.regex(/\S/, "should not be blank"));
const texts = z.array(text, "should be a list of texts");
const oneOf = <const T extends readonly string[]>(words: T) => z.enum(words, `should be one of: ${words.join(", ")}`);

const affects = z.array(
  z.object(
    {
      type: oneOf(["path", "package", "entity", "resource", "api", "data"]),
      pattern: text,
      negate: z.exactOptional(z.boolean("should be true or false")),
      repo: z.exactOptional(text),
      note: z.exactOptional(text),
    },
    'should be like { "type": "path", "pattern": "src/**" }',
  ),
  "should be a list",
);
const citations = texts.check(z.minLength(1, 'needs at least one citation, such as "docs/design.md:12"'));
const statusTreatment = z.enum(["proposed", "draft"], 'should be "proposed" or "draft": only a person accepts');
const evidence = z.optional(z.string("should be text"));
const inferred = { context: z.optional(text), reasoning: z.optional(text) };
const inference = z.optional(z.object(inferred, "should hold context or reasoning"));
const ONE_OBJECT = "should be one JSON object";

/** What an agent has to supply. The rest follows from the citations. */
export const proposalSchema = z.object(
  {
    title: text,
    citations,
    corpusDir: z.optional(text),
    sourceArtifact: z.optional(text),
    candidatePaths: z.optional(texts),
    affects: z.optional(affects),
    alternatives: z.optional(texts),
    missingEvidence: z.optional(texts),
    statusTreatment: z.optional(statusTreatment),
    evidence,
    ...inferred,
    // These two come with a handoff that is handed back to be refreshed.
    inference,
    candidateKey: z.optional(text),
  },
  ONE_OBJECT,
);

export const handoffSchema = z.object(
  {
    candidateKey: text,
    title: text,
    corpusDir: text,
    candidatePaths: texts,
    sourceArtifact: text,
    citations,
    evidence,
    inference,
    missingEvidence: texts,
    affects,
    alternatives: texts,
    statusTreatment,
    reconciliation: oneOf(["covered", "amendment", "new", "unverified"]),
    /** The lists hold the ids of the records that bear on the candidate, by its paths or by its subject. */
    reconciliationSnapshot: z.object(
      { corpusFingerprint: text, governing: texts, activeProposals: texts, history: texts },
      "should hold corpusFingerprint, governing, activeProposals and history",
    ),
  },
  ONE_OBJECT,
);

export type Handoff = z.infer<typeof handoffSchema>;

/** Each problem starts with the name of its field. */
export type Checked = { handoff: Handoff } | { problems: string[] };

export function problemsOf({ issues }: z.core.$ZodError): string[] {
  return issues.map((issue) => {
    const isMissing = issue.path.length > 0 && issue.code !== "too_small" && issue.input === undefined;
    return `${issue.path.join(".") || "handoff"}: ${isMissing ? "is missing, and " : ""}${issue.message}.`;
  });
}
