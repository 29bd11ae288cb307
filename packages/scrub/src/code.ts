import { Look, STANDARD } from "./looks.js";
import type { Value } from "./value.js";

const DECLARATION = /\b(?:const|let|var|val) (?:mut )?\w+(?:: ?\w+)? = $/;
const ARGUMENT = /\w\((?:[^()\n]*, ?)?\w+=$/;
const MEMBER = /^[a-z_]+(?:\??\.[a-z_]+)+(?:$|\(|\[)/i;
const CALL_OR_TYPE = /^[A-Za-z_]+(?:[([](?:[a-z_.:'"()[\]-]*|:?-?\d\]?)|<[A-Za-z]+>?)$|^&(?:str|mut)$/;
const YAML_REFERENCE = /^(?:!(?:vault|secret|Ref|Sub)|\*[a-z]+(?:[_-][a-z]+)+)$/;
const IDENTIFIER = /^[A-Za-z][a-z]*(?:[A-Z_][a-z]+)+$/;

/** Whether the value is source code that computes a secret or gives its type. In code, a secret stands in quotes. */
export function isCode(text: string, { span: [start, end], text: value, isQuoted, look }: Value): boolean {
  const before = text.slice(Math.max(0, start - 80), start);
  if (DECLARATION.test(before)) return !/^\w*\d\w*$/.test(value);
  // A shell, a `.env` file and a connection string put no space before a value, and a flag has no sign.
  if (isQuoted || look === Look.random || !(/[:=] $/.test(before) || ARGUMENT.test(before))) return false;
  // `self.token = token` and `login(token=token)` hand a variable on.
  if (before.replace(/ ?[:=] ?$/, "").endsWith(value)) return true;
  const names = value.replace(STANDARD, "x").replace(/^((?:Big)?(?:Ui|I)nt)\d+/, "$1");
  if ([MEMBER, CALL_OR_TYPE, YAML_REFERENCE].some((pattern) => pattern.test(names))) return true;
  return IDENTIFIER.test(names) && (names !== value || /^(?:[;,)]| \|)/.test(text.slice(end, end + 2)));
}
