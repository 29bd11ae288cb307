import { findInAddresses } from "./addresses.js";
import { findAuthorization } from "./authorization.js";
import { findInCommands } from "./commands.js";
import { findNamed } from "./named.js";
import { printable } from "./printable.js";
import { redactPrivateKeys } from "./private-keys.js";
import { REDACTED, redactSpans } from "./span.js";
import { redactTokens } from "./tokens.js";

const MAX_PASSES = 16;
/** The surest first: in `https://x-token:abc@host`, the URL knows where the password ends and the label does not. */
const FINDERS = [findInAddresses, findAuthorization, findInCommands, findNamed];

function redact(text: string): string {
  // A private key spans many words, and a token may be only the start of a password.
  return redactTokens(FINDERS.reduce((rest, find) => redactSpans(rest, find(rest)), redactPrivateKeys(text)));
}

/** Replaces secrets with `[redacted]` and removes what `printable` removes. Scrubbing twice changes nothing. */
export function scrub(text: string): string {
  let current = text;
  // A redaction can lay bare the start of a secret that was glued to it, so repeat until nothing changes.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    // Control characters go first, so that they cannot hide a token by splitting it.
    const next = redact(printable(current));
    if (next === current) return current;
    current = next;
  }
  // Only a long chain of glued secrets gets here. The cap keeps the time linear.
  return REDACTED;
}
