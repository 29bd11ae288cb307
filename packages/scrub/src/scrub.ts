import { redactCredentials } from "./credentials.js";
import { printable } from "./printable.js";
import { REDACTED, redactTokens } from "./tokens.js";

const MAX_PASSES = 16;

/** Replaces secrets with `[redacted]` and removes what `printable` removes. Scrubbing twice changes nothing. */
export function scrub(text: string): string {
  let current = text;
  // A redaction can lay bare the start of a secret that was glued to it, so repeat until nothing changes.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    // Control characters go first, so that they cannot hide a token by splitting it.
    const next = redactCredentials(redactTokens(printable(current)));
    if (next === current) return current;
    current = next;
  }
  // Only a long chain of glued secrets gets here. The cap keeps the time linear.
  return REDACTED;
}
