import { isUnmistakable, Look } from "./looks.js";
import type { Span } from "./span.js";
import { valueAt, wholeSpan } from "./value.js";

/** A program, and what comes before the password among its arguments. Long flags are known by their names. */
const COMMANDS: [program: string, lead: string][] = [
  ["mysql[a-z]*|MySQL|mariadb(?:-[a-z]+)?|7za?|unrar|rar", "-p"],
  [
    "sshpass(?= +-p)|mongo[a-z]*|cqlsh|(?:docker|podman|buildah|skopeo|nerdctl|oras|registry|az|oc|cf) login",
    "-p[ =]*",
  ],
  ["redis-cli|valkey-cli", "(?:-a|AUTH|auth) +"],
  ["sqlcmd|bcp|isql|mosquitto_[ps]ub|zip|unzip|ipmitool", "-P *"],
  ["ldap[a-z]+|add-generic-password", "-w +"],
  ["ssh-keygen", "-[NP] +"],
  ["curl|http|https|xh", "(?:-[A-Za-z]{0,4}[uU] *|-a +|--(?:proxy-)?user[ =]|--auth[ =])[\"']?[^\\s:\"']{0,80}:(?!//)"],
  ["smbclient|rpcclient", "-U *[\"']?[^\\s%]{1,80}%"],
  ["htpasswd", "-[a-zA-Z]*b[a-zA-Z]* +\\S{1,80} +\\S{1,80} +"],
  ["sqlplus|expdp|impdp|sqlldr|rman", "[\\w=]{1,40}/(?=[^\\s@]{1,80}(?:$|\\s))"],
  ["(?:create|alter) user|grant", "identified (?:with \\w+ )?by +"],
  ["IDENTIFIED", "(?:WITH \\w+ )?BY +(?!PASSWORD)"],
  ["identified", "by (?='[^'\\s]*\\d)"],
];

const PROGRAM = `(?<![\\w-]|-name )(?:${COMMANDS.map(([program]) => `(${program})`).join("|")})(?:\\.exe)?(?=\\s)`;
const CUE = / -[A-Za-z-]|identified|IDENTIFIED|sqlplus|[xm]pdp|sqlldr|rman |-cli /;
const COMMAND_END = /(?<!\\)\n| &&| \||; /;
const PORTS = /^(?:[\d.]+:)?\d+:\d+$/;

let program: RegExp | undefined;
const leads: RegExp[] = [];

/** After any program, these flags carry a password if it could be nothing else. */
function findAfterShortFlags(text: string): Span[] {
  return [...text.matchAll(/(?<!mkdir) -[pPk][ =]/g)]
    .map(({ index }) => valueAt(text, index + 4))
    .filter((value) => value.look === Look.random && isUnmistakable(value.text) && !/\/.*\/|\.[a-z]+$/.test(value.text))
    .map(({ span }) => span);
}

/** Finds the passwords that only the program tells apart, since `-p` is as often a port or a folder's parents. */
export function findInCommands(text: string): Span[] {
  if (!CUE.test(text)) return [];
  program ??= new RegExp(PROGRAM, "g");
  const spans = findAfterShortFlags(text);
  let done = 0;
  for (const match of text.matchAll(program)) {
    if (match.index < done) continue;
    const row = match.findIndex((group, index) => index > 0 && group !== undefined) - 1;
    const from = match.index + match[0].length;
    const [args = ""] = text.slice(from, from + 400).split(COMMAND_END, 1);
    leads[row] ??= new RegExp(`\\s(?:${COMMANDS[row]?.[1]})`);
    const lead = leads[row].exec(args);
    if (!lead) continue;
    const value = valueAt(text, from + lead.index + lead[0].length, /["']/.exec(lead[0])?.[0]);
    // Plain words in a row are a sentence, which may have moved on to another program.
    const isSentence = /^ [a-z]+ [a-z]+|( [a-z]+){3}|, /.test(args.slice(0, lead.index));
    const isOther = !value.isQuoted && (PORTS.test(value.text) || /^--?[a-z-]+$/.test(value.text));
    if (isOther || value.look < (isSentence && !value.isQuoted ? Look.invented : Look.word)) continue;
    const span = wholeSpan(text, value);
    spans.push(span);
    done = span[1];
  }
  return spans;
}
