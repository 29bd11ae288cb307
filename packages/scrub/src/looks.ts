/** How much a value looks like a secret. Each rule names the least that it redacts. */
export const Look = {
  /** A placeholder, a reference or a term of the trade: `$TOKEN`, `~/.pgpass`, `bcrypt`. */
  harmless: 0,
  /** Could stand in a sentence or name a column: `swordfish`, `created_at`. */
  word: 1,
  /** Made up by a person: `hunter2`, `p@ssword`. */
  invented: 2,
  /** Made by a generator. */
  random: 3,
} as const;
export type Look = (typeof Look)[keyof typeof Look];

// `oneLine` can clip the mark, and Markdown can escape it.
const MARK = /^\\?\[(?:redacted|[a-z]*…)/;
const MASK = /^(?:[*•.…xX#_=|>-]*|[^\w\u00c0-\uffff]{1,3})$/;
const EXPANSION = /^(?:\$\{\{|\$\{[A-Z][A-Z\d_]*[:}]|\{\{ |\$\([a-z]{2,12}(?: |$))/;
const VARIABLE =
  /^(?:(?:[$#]?\{\{?|\$\(|%\(|<|\[)([\w .:?/|'-]+)(?:[})>\]]+s?(?![\w!#$%^&*+=?~])|$)|\$(?:env:)?(\w+)(?:$|[/@:.])|%(\w+)%$|%[sdv]$)/;
const CODE =
  /^(?:(?:process|import\.meta|os|env|ENV|Optional|secrets|var|config|settings|self|this|req)[.[]([\w.]*)|([A-Za-z_.]{3,60})\((?:$|["')]|[a-z_.]+(?:$|[,)])))/;
const PROPERTY = /^(?:[a-z][A-Za-z_]*\.)+[A-Za-z_]*(?:[Pp]assword|[Ss]ecret|[Tt]oken|[Kk]ey)$/;
const ADDRESS =
  /\]\((?:https?:|#[a-z-]+\)?$)|^(?:[a-z\d+]{2,12}:\/\/|arn:aws|[a-z.]+@[a-z.-]+\.(?:com|org|net|io|dev)$|(?:[a-z-]+\.){2,}[a-z]{2,4}(?::\d+)?$|\.env\b|#[\da-f]{6}$|(?:~|\.\.?)\/[\w./-]*$|[A-Z]:\\[\w.\\-]*$)/;
const PATH =
  /^(?:\/?(?:[a-z_.-]+\/)+[a-z_.-]*|\/[a-z]+|\/(?:api|home|Users|etc|run|var|tmp|opt)\/[\w./-]*|[\w./-]*\.(?:pem|key|p12|pfx|jks|json|txt|env|ya?ml|toml|md|[jt]s|png|jpg))$/;
const STAND_IN =
  /^(?:(?:your|insert|replace)[a-z_ -]*(?:password|secret|token|key|here|me)|change[_-]?me|pass(?:word|wd)?|pwd?|port|token|key|todo|tbd|n\/a|example|placeholder|redacted)$/i;
const MESSAGE = /^(?=.*\b[Pp]asswords?\b)[A-Z][a-z]+(?: [a-z\d]+){2,12}[.!:]?$/;
const VARIABLE_NAME = /^[A-Z][A-Z\d_]*_(?:PASS(?:WORD)?|PWD?|SECRET|TOKEN|KEY)$/;
const TERM =
  /^(?:true|false|null|none|nil|undefined|yes|no|on|off|to|is|or|and|for|with|str|string|text|varchar|number|int|bool|boolean|any|required|optional|unchanged|hashed|encrypted|generated|disabled|enabled|empty|unset|random|same|never|always|inherit|read|write|env|vault|keychain|bitwarden|prompt|stdin|bearer|basic|cookie|opaque|jwt|oidc|sso|[bs]crypt|passkeys?|webauthn|totp|oauth|saml|kms|magic-link|per-[a-z]+|x-[a-z-]+|secretstr|(?:n?var)?char\(\d+\)?)$/i;
/** Algorithms and products hold digits, as invented passwords do. */
export const STANDARD =
  /(?<![a-z\d])(?:argon2(?:id?|d)?|pbkdf2|(?:sha|md|aes|rsa|[hrep]s|ed|x|base|utf|pkcs|fido|oauth|uuid|u?int)-?v?\d{1,5}(?:gcm|cbc)?|x?chacha20|poly1305|secp\d+[kr]1|1password|auth0|2fa|i18n|k8s|s3)(?![a-z\d])/gi;
const QUANTITY =
  /^(?:[<>~≥]=?)?(?:v?\d{1,4}(?:[-.:/–]\d{1,4})*\+?(?:-[a-z]+|[a-z]{0,7}|[\u3040-\u9fff\uac00-\ud7af]+)|[A-Z]{2,8}-\d{1,5}|#\d{1,5})$/;

const COMPOUND = /^(?:--)?[A-Za-z]{2,}(?:[-_/.:+](?:[A-Za-z]{2,}|[A-Za-z]{0,2}\d{1,2}|\d00))+$|^[A-Za-z]+[vV]\d$/;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** People write digits at the end of a word, and vowels inside it. Generators do neither. */
export function isRandom(value: string): boolean {
  const sample = value.slice(0, 128);
  if (sample.length >= 8 && count(sample, /[A-Za-z](?=\d)|\d(?=[A-Za-z])/g) >= 4) return true;
  return (sample.match(/[A-Za-z\d+/]{12,}/g) ?? []).some((run) => {
    const isChoppy = count(run, /[a-z][A-Z]|\d[A-Za-z]|[A-Za-z]\d/g) >= 3;
    return (isChoppy || run.length >= 20) && count(run, /[aeiouy]/gi) < run.length * 0.27;
  });
}

/** Random in a way that a commit, a UUID or a path is not, so that a weak hint is enough. */
export function isUnmistakable(value: string): boolean {
  return value.length >= 10 && /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value) && isRandom(value);
}

function isReference(value: string): boolean {
  if (MARK.test(value) || MASK.test(value) || EXPANSION.test(value)) return true;
  // A password may start with `$` or a bracket too, so what it would name has to read as a name.
  const found = VARIABLE.exec(value) ?? CODE.exec(value);
  const name = found?.slice(1).join("");
  if (name !== undefined) return !isRandom(name) && !/[a-z]\d|\d[a-z]/.test(name);
  return ADDRESS.test(value) || PROPERTY.test(value) || PATH.test(value);
}

export function lookOf(text: string): Look {
  const value = text.replace(/^\*\*(.*[^*])\*\*$/, "$1");
  if (isReference(value) || [STAND_IN, MESSAGE, VARIABLE_NAME, TERM].some((each) => each.test(value)))
    return Look.harmless;
  const rest = value.replace(STANDARD, "");
  if (rest !== value && /^(?:[-+/_.]|[a-z]|[A-Z]{3}|\.\d)*$/.test(rest)) return Look.harmless;
  if (isRandom(value)) return Look.random;
  if (value.length < 6 || QUANTITY.test(value)) return Look.word;
  const isPassphrase = /^(?:[a-z]{4,}-){3,}[a-z]{3,}$/i.test(value);
  const isMixed = /\d|[!@#$%^&*+=?~|\\;§£€\ud83c-\ud83e]/.test(value.replace(/[!?]+$/, ""));
  return isPassphrase || (isMixed && !COMPOUND.test(value)) ? Look.invented : Look.word;
}
