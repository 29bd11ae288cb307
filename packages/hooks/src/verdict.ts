export interface Verdict {
  decision: "deny" | "ask" | "warn" | "inform" | "note";
  reason: string;
  /** For the log: the files and the points that the verdict is about. */
  files?: string[];
  points?: string[];
}

type About = Pick<Verdict, "files" | "points">;

const verdict =
  (decision: Verdict["decision"]) =>
  (reason: string, about?: About): Verdict => ({ decision, reason, ...about });

/** Refuses the call. The agent reads the reason, so end it with the next step. */
export const deny = verdict("deny");
/** Puts the call to the person. Where the host cannot do that, it is refused. */
export const confirm = verdict("ask");
/** Lets the call through, tells the agent and the person, and logs it. */
export const warn = verdict("warn");
/** Adds text to the agent's context. */
export const inform = verdict("inform");
/** Lets the call through in silence, and logs why. */
export const note = verdict("note");
