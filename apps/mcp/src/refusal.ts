import { oneLine } from "@askfirst/scrub";

type Code =
  "bad-arguments" | "unknown-tool" | "outside-root" | "not-found" | "ambiguous" | "bad-cursor" | "stale-cursor";

/** A request that is not served. The message ends with the fix. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export const quoted = (text: string) => JSON.stringify(oneLine(text, 200));
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
