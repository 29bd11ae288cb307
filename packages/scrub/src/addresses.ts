import { isRandom, Look, lookOf } from "./looks.js";
import type { Span } from "./span.js";
import { REACH } from "./value.js";

const URL_USER = /:\/\/(?<=(["'`]?)([\w+:.-]{0,30}):\/\/)([^\s:/?#[\];="']{0,128}):/g;
const HOST = /^@(?:(?:[a-z\d-]+\.)+[a-z]{2,12}(?::\d+)?|localhost(?::\d+)?|[a-z\d.-]+:\d{2,5})(?:\/|[?,;"'][a-z"]|$)/;
const PORT = /^(?:\d{1,5}|port|\$\{?[A-Z_]+\}?|[<{]\w+[>}])(?:[/?#,;"')\]>])/;
const QUERY = /[?;&][a-z][A-Za-z_]{2,30}=/;

/** Passwords without `://` before them. Each pattern ends with its one group, and then looks ahead. */
const BARE: [pattern: RegExp, least: Look][] = [
  // Go's MySQL driver
  [/(?<![^\s"'`=(])[\w.-]{1,64}:(?!\/\/)(\S{1,128})(?=@(?:(?:tcp[46]?|unix|cloudsql)\(|\/\w))/g, Look.word],
  [/oracle:\w{1,8}:\w{1,64}\/("[^"\n]{1,128}"|\S{1,128})(?=@)/g, Look.word],
  [
    /\b(?:sqlplus|expdp|impdp|sqlldr|rman|conn(?:ect)?) (?:-\w+ )?[\w=]{1,64}\/("[^"\n]{1,128}"|\S{1,128})(?=@\D)/gi,
    Look.word,
  ],
  // user:password@host and user/password@service, which a package with a version resembles
  [
    /(?<![^\s"'`=(])(?!mailto:|jdbc:)\w[\w.-]{0,63}(?::(?!\/\/)|\/(?![\w.-]*\/))(\S{1,128})(?=@(?!sha\d|v\d)(?:[a-z/(]|\d+\.\d+\.\d+\.))/g,
    Look.random,
  ],
  // A token in place of the user
  [/:\/\/([\w-]{20,128})(?=@)/g, Look.random],
];

/** A password may hold `@`, so it ends at the first one that a sure host follows, or else at the last. */
function passwordIn(rest: string): string {
  let end = -1;
  for (let at = rest.indexOf("@"); at >= 0; at = rest.indexOf("@", at + 1)) {
    if (end >= 0 && /^@[\w.-]+(?:\/[\w-]*)?\?[a-z_]{3,}=/i.test(rest.slice(end, end + REACH))) break;
    if (/[\w[/$<{%(?]|^$|[^ -~]/.test(rest.charAt(at + 1))) end = at;
    if (HOST.test(rest.slice(at, at + REACH))) break;
  }
  return end < 0 || rest.startsWith("@sha256:", end) ? "" : rest.slice(0, end);
}

/** Whether `first:second@` is a host and its port or path, with an `@` further on. */
function isHostAndPort(scheme: string, first: string, second: string): boolean {
  if (first.startsWith("git@")) return true;
  if (!PORT.test(second)) return false;
  if (/^localhost$|^[^@]*\./.test(first) || QUERY.test(second) || /[/"]$|","|^\d+(?:\/\w+)?,/.test(second)) return true;
  return /^(?:http|ws)s?$/.test(scheme) && !isRandom(second);
}

function findInUrls(text: string): Span[] {
  return [...text.matchAll(URL_USER)].flatMap(({ 0: lead, 1: quote, 2: scheme = "", 3: user = "", index }): Span[] => {
    const start = index + lead.length;
    // Stopping at the next URL keeps the time linear.
    const next = text.indexOf("://", start);
    const ahead = text.slice(start, next < 0 ? undefined : next);
    const inQuotes = quote
      ? new RegExp(`^[^\\n${quote}@]{0,128}@`)
      : /^(?:"[^"\n]*"|'[^'\n]*'|\{[^}\n]*\}|\w{1,40} \w{1,40})@/;
    const spaced = /^\d+\s/.test(ahead) ? "" : (inQuotes.exec(ahead)?.[0] ?? "");
    const password = passwordIn(spaced + /^\S*/.exec(ahead.slice(spaced.length))?.[0]);
    const sample = password.slice(0, REACH);
    if (isHostAndPort(scheme, user, sample) || isHarmless(sample)) return [];
    return [[start, start + password.length]];
  });
}

// Where a password stands, `a/b` is no path.
const isHarmless = (password: string) => lookOf(password.replaceAll("/", "!")) === Look.harmless;

/** Finds the passwords that stand before the `@` of a URL or a connection string. */
export function findInAddresses(text: string): Span[] {
  if (!text.includes("@")) return [];
  const bare = BARE.flatMap(([pattern, least]) =>
    [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: password = "", index }): Span[] => {
      const end = index + whole.length;
      const isSecret = !/:\/\/|\[redacted/.test(whole.slice(1)) && lookOf(password) >= least;
      return isSecret ? [[end - password.length, end]] : [];
    }),
  );
  return [...findInUrls(text), ...bare];
}
