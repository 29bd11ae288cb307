import { redactCredentials } from "./credentials.js";
import { printable } from "./printable.js";
import { redactTokens } from "./tokens.js";

/** Replaces secrets with `[redacted]` and removes what `printable` removes. Scrubbing twice changes nothing. */
export function scrub(text: string): string {
  // Control characters go first, so that they cannot hide a token by splitting it.
  const scrubbed = redactCredentials(redactTokens(printable(text)));
  // A redaction can lay bare the start of a secret that was glued to it.
  return scrubbed === text ? text : scrub(scrubbed);
}
