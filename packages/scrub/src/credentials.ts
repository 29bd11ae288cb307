import { REDACTED } from "./tokens.js";

const URL_PASSWORD = /(:\/\/[^\s:/?#[\]]*:)([^\s/?#"<>]+)(?=@)/g;
const AUTHORIZATION = /(authorization["']?[ \t]*[:=][ \t]*["']?(?:bearer|basic|token)[ \t]+)([\w.~+/=-]+)/gi;
const SCHEME = /\b(bearer|basic)([ \t]+)([\w.~+/=-]+)/gi;
const KEY =
  /pass(?:word|wd|phrase)|[_.]pass|_pwd|secret|token|_auth|(?:api|access|account|secret|private|signing|encryption)[ _-]?key(?:_base)?/;
const SIGN = /(?:\\?["'])?[ \t]*(?::=|=>|[:=])[ \t]*/;
const VALUE = /"(?:[^"\\\n]|\\.){0,4096}"|'[^'\n]*'|`[^`\n]*`|(?:\\?["'`])?[^\s"'`]+/;
// In "the secret: password: x", the first key must not take the second for its value.
const ASSIGNMENT = new RegExp(
  `(${KEY.source})(${SIGN.source})(?![\\w.-]{0,40}(?:${KEY.source}) ?[:=])(${VALUE.source})`,
  "gi",
);

// These name a secret, or say where it is kept, without giving it away.
const PLACEHOLDER =
  /^(?:\[redac|\$[{(]|\$[A-Z_]+$|[<{]|%\w+%$|[*.x…=-]+$|(?:process\.env|os\.environ|env|secrets)[.[])/;
const PATH_OR_CALL = /^(?:(?:~|\.\.?)\/|\/?(?:[a-z_.-]{1,40}\/){1,20}[a-z_.-]*$|https?:\/\/[^?]*$|[A-Za-z_.]+\()/;
const KEYWORD = /^(?:true|false|null|none|nil|undefined|yes|no|string|str|number|required|optional|unchanged)$/i;
const WORD = /^[A-Z]?[a-z]+(?:[-/][a-z]+){0,5}$|^[A-Z]{1,10}$|^[^!-~]+$/;

function withoutClosingPunctuation(value: string): string {
  let end = value.length;
  while (end > 0 && ".,;:)]}\\".includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

function isBasicCredential(value: string): boolean {
  if (value.length < 8 || value.length % 4 !== 0 || !/^[A-Za-z0-9+/]+={0,2}$/.test(value)) return false;
  const decoded = atob(value);
  return decoded.includes(":") && !/[^ -~]/.test(decoded);
}

function redactScheme(whole: string, scheme: string, gap: string, value: string): string {
  const token = withoutClosingPunctuation(value);
  const secret = scheme.toLowerCase() === "basic" ? isBasicCredential(token) : token.length >= 16 && !WORD.test(token);
  return secret ? scheme + gap + REDACTED + value.slice(token.length) : whole;
}

function redactAssignment(whole: string, key: string, sign: string, raw: string, at: number, text: string): string {
  const isPassword = /pass|pwd/i.test(key);
  const quote = /^\\?["'`]/.exec(raw)?.[0] ?? "";
  if (quote && raw.length > 1 && raw.endsWith(quote)) {
    const value = raw.slice(1, -1);
    const harmless = value === "" || PLACEHOLDER.test(value) || (!isPassword && value.includes(" "));
    return key + sign + quote + (harmless ? value.replace(ASSIGNMENT, redactAssignment) : REDACTED) + quote;
  }

  const value = withoutClosingPunctuation(raw.slice(quote.length).split(/[&;][\w-]{1,40}=/, 1)[0] ?? "");
  if (value === "" || KEYWORD.test(value) || PLACEHOLDER.test(value) || PATH_OR_CALL.test(value)) return whole;
  if (!isPassword && /^\d{1,7}k?$/.test(value)) return whole;
  if (sign !== "=" && !quote) {
    // "password: swordfish" is a setting and "password: ask the owner" is a sentence.
    const endsLine = raw === value && /^\n?$/.test(text.charAt(at + whole.length));
    const isSetting = endsLine && (isPassword || value.length >= 16 || /key$/i.test(key));
    if (value.length < (isSetting ? 4 : 6) || (WORD.test(value) && !isSetting)) return whole;
  }
  return key + sign + quote + REDACTED + raw.slice(quote.length + value.length);
}

// Each parameter of a query or connection string is judged alone, so a harmless one cannot shield the next.
const PARAMETER_START = /(?=[&;][\w-]{0,40}(?:password|secret|token|key)=)/i;

/** Text without one of these spares compiling the rest. */
const CUE = /:\/\/|auth|bearer|basic|pass|pwd|secret|token|key/i;

/** Redacts the secrets that are known by what stands before them. */
export function redactCredentials(text: string): string {
  if (!CUE.test(text)) return text;
  return text
    .replace(URL_PASSWORD, (whole, user: string, value: string) => (PLACEHOLDER.test(value) ? whole : user + REDACTED))
    .replace(AUTHORIZATION, (whole, header: string, value: string) =>
      /^(?:tokens?|auth|authentication|headers?|scheme|or|and|is)\.?$/i.test(value) ? whole : header + REDACTED,
    )
    .replace(SCHEME, redactScheme)
    .split(PARAMETER_START)
    .map((part) => part.replace(ASSIGNMENT, redactAssignment))
    .join("");
}
