/** What a name says about its value. */
export type Kind =
  /** Any value is a password, even a plain word. */
  | "password"
  /** A secret, under a word that ordinary sentences use too. */
  | "token"
  /** Usually a column or a setting, and a secret only if it looks like one. */
  | "key";

const PASSWORD_WORDS =
  "pass(?:word|wd|phrase|code|wort|ord)|kennwort|wachtwoord|mot de passe|contrase[ñn]a|senha|lösenord|salasana|hasło|heslo|şifre|пароль";
// Scripts without spaces: a whole sentence would pass for one word, so these count as tokens.
const UNSPACED_WORDS = "密码|密碼|パスワード|비밀번호";
const TOKEN_WORDS = "pass|pwd?|p/w|psk|secret|token";
const KEY_WORDS = "key|auth|login|cred(?:ential)?s?|salt|pepper|(?<=_)pat|(?<=[?&])sig";

/** Every name of a secret holds one of these. */
export const NAME_WORDS = `${PASSWORD_WORDS}|${UNSPACED_WORDS}|${TOKEN_WORDS}|${KEY_WORDS}`;

/** Tried in order on the name in lower case, with a space between its words. */
const KINDS: [source: string, kind?: Kind][] = [
  // Things that are not secret, and facts about a secret.
  ["(?:^| )(?:no|ask|prompt|forgot|reset|show|hide|use|has|1) ?pass(?:word)?$"],
  ["(?:^| )(?:by|com|sur|over|under|tres|encom|first|second|next|single|multi|render|low|high) ?pass$"],
  ["(?:^| )(?:pub(?:lic|lishable)?|cache|idempotency|partition|sort|object|host) ?key$"],
  [" (?:id|file|path|name|url|uri|arn|ref|sha|fingerprint|version|stdin)$"],
  [
    `(?:${PASSWORD_WORDS}| pass|(?:^| |db|admin|root|user)pwd?|(?:db|pg|ssh|admin|root|user|store|key|require)pass)$`,
    "password",
  ],
  [`(?:${UNSPACED_WORDS}|pass|pwd?|p/w|psk|secret|token)$`, "token"],
  ["(?:api|access|account|secret|private|master|signing|encryption|licen[sc]e|app|auth|shared) ?key$", "token"],
  [`(?:^| )(?:${NAME_WORDS}|pat|sig)(?: |$)`, "key"],
];
let kinds: [RegExp, Kind | undefined][] | undefined;

/** The kind of a name such as `DB_PW`, `clientSecret` or `--api-key`, if it can name a secret at all. */
export function kindOf(name: string): Kind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[_.-]+/g, " ")
    .trim()
    .replace(/(?: ?\d+| (?:prod(?:uction)?|staging|dev|test|live|base|value|old|new))$/, "");
  kinds ??= KINDS.map(([source, kind]) => [new RegExp(source), kind]);
  return kinds.find(([pattern]) => pattern.test(words))?.[1];
}
