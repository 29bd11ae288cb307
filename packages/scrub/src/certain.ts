import { privateKeysIn } from "./private-keys.js";
import { redactTokens } from "./tokens.js";

const STAND_IN = /example|placeholder|sample|dummy|fake|your|redacted|changeme|_test_|x{5}|(.)\1{7}/i;
/** A JWT is as often expired or public, and these prefixes also open an image in base64. */
const DOUBTFUL = /(?<![\w-])(?:eyJ[\w-]+\.|EAA[ACM])/;
const LONGEST_TOKEN = 400;

/** The secrets that their shape leaves no doubt about: private keys and vendors' tokens, less placeholders. */
export function certainSecrets(text: string): string[] {
  const keys = privateKeysIn(text).filter((body) => !/^x+$|example|placeholder|your_?key/i.test(body.slice(0, 64)));
  if (redactTokens(text) === text) return keys;
  const words = text.split(/[^\w.~+/:@-]+/).filter(({ length }) => length >= 20 && length <= LONGEST_TOKEN);
  const tokens = words.flatMap((word) => {
    const around = redactTokens(word).split(/\[redacted[^\]]*\]/);
    return around.length > 1 ? [word.slice(around[0]?.length, word.length - (around.at(-1)?.length ?? 0))] : [];
  });
  return [...keys, ...tokens.filter((token) => !STAND_IN.test(token) && !DOUBTFUL.test(token))];
}
