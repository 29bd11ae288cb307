import { REDACTED } from "./span.js";

const KEY_START = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_END = /-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
// A key that was cut short has no END line: take its headers and base64, and leave the prose that follows.
const KEY_BODY = /^(?:(?:\s|\\[rn]){0,40}(?:(?:Proc-Type|DEK-Info): \S+|[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*)){1,2000}/;

/** The bodies of the private keys in a text. A header with none is code that reads keys, or a placeholder. */
export const privateKeysIn = (text: string): string[] =>
  text
    .split(KEY_START)
    .slice(1)
    .flatMap((block) => KEY_BODY.exec(block)?.[0].replace(/\s|\\[rn]/g, "") ?? []);

/** Redacts PEM and PGP private keys. */
export function redactPrivateKeys(text: string): string {
  if (!text.includes("-----BEGIN ")) return text;
  const [before = "", ...blocks] = text.split(KEY_START);
  const tails = blocks.map((block) => {
    const end = KEY_END.exec(block) ?? KEY_BODY.exec(block);
    return end ? block.slice(end.index + end[0].length) : block;
  });
  return [before, ...tails].join(REDACTED);
}
