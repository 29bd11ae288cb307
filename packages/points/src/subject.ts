import escapeRegExp from "escape-string-regexp";

// What a question names in the agent's own words, where it has no list.

/** Scripts that put no space between words. */
const UNSPACED = String.raw`\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af`;
const NAME = String.raw`[\p{L}\p{N}\p{M}\p{So}_@$~+-]`;
const QUOTED = /`([^`\n]+)`|"([^"\n]+)"|“([^”\n]+)”|(?<!\w)'([^'\n]+)'(?!\w)/g;
const SPANS = /`([^`\n]+)`/g;
const PATH_LIKE = /^[^\s]*(?:\/|[^\s.`'"(]\.\w)/;

/** A Windows root may be written with either slash and in any case, and Git Bash spells `C:` as `/c`. */
function rootPrefix(root: string): RegExp {
  if (!/^[a-z]:|^\\\\/i.test(root)) return new RegExp(`${escapeRegExp(root)}/`, "g");
  const names = [...root.split(/[\\/]/).map(escapeRegExp), ""].join("[\\\\/]");
  return new RegExp(names.replace(/^([a-z]):/i, "(?:$1:|/$1)"), "gi");
}

/** The text with its paths as they are from `root`, and without its tags. */
export function plainText(text: string, root?: string): string {
  const relative = root ? text.replace(rootPrefix(root), "") : text;
  // A tag such as [db.engine] is no subject, though the [id] in app/[id]/page.tsx is part of one.
  return relative
    .normalize("NFC")
    .replace(/(?<![/\w[`])\[[^\s[\]]+\](?![/`\]]|\.\w)/g, " ")
    .replace(/(?<=\w)\\(?=\w)/g, "/");
}

/** Whether the text beside a match lets the name end there. Prose without spaces may touch a name in another script. */
function standsAlone(before: string, name: string, after: string): boolean {
  const prose = (edge: string | undefined) => ((edge ?? "") < "\x80" ? `[${UNSPACED}]*` : "");
  const lead = before.replace(new RegExp(`(?:${prose(name[0])})(?:\\./)?$`), "");
  const tail = after.replace(new RegExp(`^${prose(name.at(-1))}`), "");
  const touches = (side: string, whole: string, pattern: string) =>
    side === whole && new RegExp(pattern, "u").test(side);
  return !(
    /[./]$/.test(lead) ||
    touches(lead, before.replace(/\.\/$/, ""), `${NAME}$`) ||
    touches(tail, after, `^(?:${NAME}|[*[])`) ||
    /^(?:\/|\.[\w-])/.test(tail)
  );
}

function mentions(text: string, name: string, ending = ""): boolean {
  if (!text.includes(name)) return false;
  return [...text.matchAll(new RegExp(escapeRegExp(name) + ending, "g"))].some(({ 0: found, index }) =>
    standsAlone(text.slice(Math.max(0, index - 80), index), found, text.slice(index + found.length)),
  );
}

/** A span is one name, spaces and all, unless it is a command: then its paths count. */
function namesInSpans(text: string): string[] {
  return [...text.matchAll(SPANS)].flatMap(([, span = ""]) => {
    const [first = "", ...rest] = span.trim().split(/\s+/);
    return [span.trim(), ...(first.includes("/") ? [] : rest.filter((word) => word.includes("/")))];
  });
}

const withoutPunctuation = (word: string) =>
  word.replace(/^(?:["'`“‘«¿*]|\((?![^()]*\)\/))+|(?<![)"'`”’»?!.,:;])[)"'`”’»?!.,:;]+$/g, "");
const withoutEnds = (path: string) => path.replace(/^\.\/|\/\**$/g, "");

/** The paths in a question, and whatever else it sets apart in backticks, as they are written. */
export function namesSetApart(question: string, root?: string): string[] {
  const text = plainText(question, root);
  const words = text
    .replace(SPANS, " ")
    .split(/[\s、。，？！：；（）「」]+/)
    .map(withoutPunctuation)
    .filter((word) => PATH_LIKE.test(word) && !/^(?:\w\.\w|v?[\d.]+|\w+:\/\/.*)$/.test(word));
  const names = [...[...text.matchAll(SPANS)].map(([, span = ""]) => span.trim()), ...words];
  return [...new Map(names.map((name) => [withoutEnds(name), name])).values()];
}

/** Whether a question names this very file. */
export function namesFile(question: string, file: string, root?: string): boolean {
  const text = plainText(question, root);
  const name = file.normalize("NFC");
  return namesInSpans(text).map(withoutEnds).includes(name) || mentions(text.replace(SPANS, " "), name, "/?");
}

/** The folder that a question is about: its only path, and written as one. */
export function soleFolder(question: string, root?: string): string | undefined {
  const [only, another] = namesSetApart(question, root);
  return only?.includes("/") && !another ? withoutEnds(only) : undefined;
}

/** Whether a question's text names the path, or is about a folder above it. */
export function namesPath(question: string, path: string, root?: string): boolean {
  const folder = soleFolder(question, root);
  return namesFile(question, path, root) || Boolean(folder && path.normalize("NFC").startsWith(`${folder}/`));
}

/** Where a question sets names apart in backticks, the rest is prose: "Add `dayjs` instead of moment?" */
export function withoutProse(question: string): string {
  const spans = question.match(SPANS) ?? [];
  return spans.some((span) => !PATH_LIKE.test(span) || span.startsWith("`@")) ? spans.join(" ") : question;
}

/** Whether a question's text names a command's argument, with or without a version. */
export function namesArgument(question: string, argument: string, root?: string): boolean {
  const text = plainText(PATH_LIKE.test(argument) ? question : withoutProse(question), root);
  const name = argument.replace(/(?<=.)(?:@[^/]*|[=<>~!]=.*)$/, "");
  return mentions(text, argument) || mentions(text, name, name === argument ? "(?:@[^\\s/`]+)?" : "");
}

/** What in a question's text may be a subject: each word, less the punctuation around it, and each quoted run. */
export function candidateSubjects(question: string, root?: string): { subject: string; pathLike: boolean }[] {
  const text = plainText(question, root);
  const quoted = [...text.matchAll(QUOTED)].map((found) => found.slice(1).join(""));
  const words = text.split(/[\s？。]+/).map(withoutPunctuation);
  return [...new Set([...quoted, ...words])]
    .map((word) => ({ subject: withoutEnds(word), pathLike: PATH_LIKE.test(word) }))
    .filter(({ subject }) => subject !== "");
}
