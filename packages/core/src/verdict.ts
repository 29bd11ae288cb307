/** What a guard found. The text that the agent reads is made from it, and nothing reads that text back. */
export interface Finding {
  /** Names the kind of finding, such as `unanswered`. */
  code: string;
  /** What was found, for the agent, the person and the log. */
  summary: string;
  /** The agent's next step. It is left out where the call goes ahead in warn mode. */
  next?: string;
  /** More, for programs. Its shape goes with `code`. */
  data?: unknown;
  /** Evidence in the conversation would lift this refusal. A host that keeps none puts the call to the person instead. */
  wantsEvidence?: true;
  /** For the log: the files and the points that it is about. */
  files?: string[];
  points?: string[];
}

export interface Verdict extends Partial<Finding> {
  decision: "deny" | "ask" | "warn" | "inform" | "note";
  reason: string;
}

type About = Pick<Verdict, "files" | "points">;

const verdict =
  (decision: Verdict["decision"]) =>
  (found: string | Finding, about?: About): Verdict => {
    if (typeof found === "string") return { decision, reason: found, ...about };
    return {
      ...found,
      ...about,
      decision,
      reason: found.next ? `${found.summary}\n\nNext: ${found.next}` : found.summary,
    };
  };

/** The finding behind a verdict. One that was given as plain text is all summary. */
export function findingOf({ code = "custom", reason, summary = reason, next, data, files, points }: Verdict): Finding {
  return { code, summary, next, data, files, points };
}

/** Refuses the call. Give the agent its next step. */
export const deny = verdict("deny");
/** Puts the call to the person. Where the host cannot do that, it is refused. */
export const confirm = verdict("ask");
/** Lets the call through, tells the agent and the person, and logs it. */
export const warn = verdict("warn");
/** Adds text to the agent's context. */
export const inform = verdict("inform");
/** Lets the call through in silence, and logs why. */
export const note = verdict("note");

const DECISIONS = ["deny", "ask", "warn", "inform", "note"];

/** Checks what a guard returned. A plugin imports nothing, so it may give a finding's fields in place of `reason`. */
export function asVerdicts(returned: unknown): Verdict[] {
  return ([returned].flat().filter(Boolean) as Verdict[]).map((given) => {
    if (DECISIONS.includes(given.decision)) {
      if (typeof given.reason === "string") return given;
      if (typeof given.summary === "string") return verdict(given.decision)(findingOf(given));
    }
    throw new Error("the guard returned something that is no verdict; use deny(), confirm(), warn() or inform()");
  });
}

/** The refusal for a check that could not run. It does not say to ask again, since no answer could be seen either. */
export function unverified(guard: string, error: unknown): Verdict {
  const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
  return deny({
    code: "unverified",
    summary: `askfirst (${guard}) cannot verify this call: ${cause}.`,
    next: "repeat the call once. If it is refused again, stop and show the person this message.",
  });
}

export type Signed = Verdict & { guard: string };

/** All verdicts on one event, merged. There is no "allow": it would skip the person's own permission prompt. */
export interface Ruling {
  decision: "pass" | "ask" | "deny";
  reason: string;
  /** For the agent, within the host's limit. */
  context: string;
  /** For the person. */
  notice: string;
  verdicts: Signed[];
}
