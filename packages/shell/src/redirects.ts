import { hasParent, textBefore, writeFile } from "./changes.js";
import type { Certainty, Machine } from "./machine.js";
import type { Word } from "./program.js";
import { device, pipe, type Stream, send } from "./streams.js";
import type { HereDoc, Redirect, Redirection } from "./syntax.js";
import type { Entry } from "./tree.js";
import { setVariable, variableText } from "./variables.js";
import { expandPart, expandText, expandWord, joinPieces } from "./words.js";
import { isZshOnly } from "./zsh.js";

const NOWHERE: Stream = { kind: "any", of: [] };

/** A stream, and whether the command runs: it does not when a redirect fails. */
type Opened = [stream: Stream, runs: Certainty, filesIfRefused?: Entry];

function hereDocument(m: Machine, { body, delimiter, operator }: HereDoc): Word {
  const dedent = (text: string, atStart: boolean) =>
    operator === "<<-" ? text.replace(atStart ? /(^|\n)\t+/g : /(\n)\t+/g, "$1") : text;
  const unescaped = (text: string) => text.replace(/\\([$`\\])|\\\n/g, "$1");
  if (delimiter?.quoted) return dedent(body.text, true);
  if (!body.parts) return dedent(unescaped(body.text), true);
  const text = joinPieces(
    m,
    body.parts.flatMap((part, at) =>
      part.type === "Literal"
        ? { text: dedent(unescaped(part.text), at === 0), quoted: true }
        : expandPart(m, part, true),
    ),
  );
  return isZshOnly(m, body) ? undefined : text;
}

function openInput(m: Machine, target: Word): Opened {
  const path = m.locate(target);
  const stream = device(m, path);
  if (stream || path === undefined) return [stream ?? NOWHERE, "certain"];
  const there = m.files.exists(path) && !m.files.entry(path).maybe;
  return [{ ...pipe(m, undefined), source: path }, there || !m.filesKnown ? "certain" : "possible"];
}

function openOutput(m: Machine, target: Word, operator: Redirect["operator"]): Opened {
  const path = m.locate(target);
  const append = operator.endsWith(">>");
  const stream = device(m, path);
  if (stream) {
    // Opening /dev/stdout anew truncates the file behind it.
    if (stream.kind === "file") send(m, stream, undefined);
    return [stream, "certain"];
  }
  if (path === undefined) {
    m.opaque("a redirect to an unknown path");
    return [NOWHERE, "certain"];
  }
  if (target?.endsWith("/") || m.files.kind(path) === "folder") return [NOWHERE, "possible"];
  const guarded = m.shell.options.has("noclobber") && !append && operator !== ">|" && m.files.exists(path);
  const certainty = guarded ? "possible" : hasParent(m, path) ? "certain" : "assumed";
  const overwrites = guarded || operator === "<>";
  const before = certainty === "certain" ? undefined : m.files.snapshot();
  const effect = writeFile(m, path, overwrites ? undefined : append ? textBefore(m, path) : "");
  return [{ kind: "file", path, append, added: overwrites ? undefined : "", effect }, certainty, before];
}

function open(
  m: Machine,
  redirect: Redirection,
  bind: (stream: Stream, ...defaults: number[]) => void,
): [Certainty, Entry?] {
  if (redirect.type !== "Redirect") {
    const line = redirect.type === "HereString" && redirect.target ? expandText(m, redirect.target) : undefined;
    bind(pipe(m, redirect.type === "HereDoc" ? hereDocument(m, redirect) : line?.concat("\n")), 0);
    return ["certain"];
  }
  const { operator } = redirect;
  // zsh reads `>! file` as one operator, and `<1-9>` as a pattern.
  if (
    (operator.includes(">") ? /^!/ : /^\d*-\d*$/).test(redirect.target?.text ?? "") &&
    operator !== "<&" &&
    m.under("zsh")
  ) {
    m.opaque("a redirect has another meaning");
  }
  const targets = redirect.target ? expandWord(m, redirect.target) : [];
  const [target] = targets;
  if (targets.length !== 1 || target === "") {
    // bash refuses an ambiguous target, but zsh writes to each.
    if (targets.length > 1 && operator.includes(">")) m.opaque("a redirect to several paths");
    return ["possible"];
  }
  const standard = operator.startsWith("<") ? 0 : 1;
  if (operator.endsWith("&") && (operator === "<&" || /^(\d+-?|-)$/.test(target ?? ""))) {
    const source = m.shell.streams.get(Number.parseInt(target ?? "", 10));
    bind(source ?? NOWHERE, standard);
    return [source || /^[-012]$/.test(target ?? "") ? "certain" : "possible"];
  }
  const [stream, certainty, before] = operator === "<" ? openInput(m, target) : openOutput(m, target, operator);
  bind(stream, ...(operator.includes("&") ? [1, 2] : [standard]));
  return [certainty, before];
}

function namedDescriptor(m: Machine, name: string, closes: boolean): number {
  if (closes) return Number(variableText(m, name) ?? -1);
  let free = 10;
  while (m.shell.streams.has(free)) free++;
  setVariable(m, name, String(free));
  return free;
}

/** Runs `work` with the redirects in place. With `keep`, as for `exec`, they stay. */
export function withRedirects(m: Machine, redirects: readonly Redirection[], work: () => void, keep = false): void {
  if (!redirects.length) {
    work();
    return;
  }
  const replaced = new Map<number, Stream | undefined>();
  const taken = new Set(m.stage?.redirects === redirects ? m.stage.piped : []);
  /** zsh joins a descriptor to each of its redirects and pipes, where bash keeps the last. */
  const joined = (number: number, stream: Stream): Stream => {
    const earlier = taken.has(number) ? m.shell.streams.get(number) : undefined;
    taken.add(number);
    return earlier && earlier.kind !== "null" && m.under("zsh") ? { kind: "any", of: [earlier, stream] } : stream;
  };
  const apply = (index: number): void => {
    const redirect = redirects[index];
    if (!redirect) {
      work();
      return;
    }
    const { descriptor } = redirect;
    const bindings: [number, Stream][] = [];
    const [certainty, before] = open(m, redirect, (stream, ...defaults) => {
      if (descriptor?.type === "FileDescriptorVariable") {
        const closes = redirect.type === "Redirect" && redirect.target?.text === "-";
        bindings.push([namedDescriptor(m, descriptor.name, closes), stream]);
        return;
      }
      for (const number of descriptor ? [descriptor.value] : defaults) {
        if (!replaced.has(number)) replaced.set(number, m.shell.streams.get(number));
        bindings.push([number, joined(number, stream)]);
      }
    });
    // A redirect that fails leaves the descriptor as it was.
    m.perhaps(certainty, () => {
      for (const [number, stream] of bindings) m.shell.streams.set(number, stream);
      m.budget.nested(() => apply(index + 1));
    });
    if (certainty === "certain") return;
    send(m, m.shell.streams.get(2), undefined);
    if (before) m.mergeFiles(before);
  };
  if (keep) {
    apply(0);
    return;
  }
  m.unwinding(
    () => apply(0),
    ({ streams }) => {
      for (const [number, stream] of replaced) {
        if (stream) streams.set(number, stream);
        else streams.delete(number);
      }
    },
  );
}
