const NAME = String.raw`[\w@$~\u00c0-\u024f\u0370-\u052f-]`;
const QUOTED = /`([^`\n]+)`|"([^"\n]+)"|“([^”\n]+)”|(?<!\w)'([^'\n]+)'(?!\w)/g;
const PATH_LIKE = /^[^\s]*(?:\/|\w\.\w)/;

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A Windows root may be written with either slash and in any case, and Git Bash spells `C:` as `/c`. */
function rootPrefix(root: string): RegExp {
  if (!/^[a-z]:|^\\\\/i.test(root)) return new RegExp(`${escaped(root)}/`, "g");
  const names = [...root.split(/[\\/]/).map(escaped), ""].join("[\\\\/]");
  return new RegExp(names.replace(/^([a-z]):/i, "(?:$1:|/$1)"), "gi");
}

function plain(text: string, root: string | undefined): string {
  const relative = root ? text.replace(rootPrefix(root), "") : text;
  // A tag such as [db.engine] is no subject, though the [id] in app/[id]/page.tsx is part of one.
  return relative
    .normalize("NFC")
    .replace(/(?<![/\w])\[[^\s[\]]+\](?![/.]\w)/g, " ")
    .replace(/(?<=\w)\\(?=\w)/g, "/");
}

function mentions(text: string, name: string, tail = ""): boolean {
  const before = `(?<!${NAME}|[./])(?:\\./)?`;
  const after = `(?!${NAME}|[/*]|\\.${NAME})`;
  return new RegExp(`${before}${escaped(name)}${tail}${after}`).test(text);
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)).filter(Boolean);
}

/** Whether a question's text names the path, or a folder above it. */
export function namesPath(question: string, path: string, root?: string): boolean {
  const text = plain(question, root);
  const name = path.normalize("NFC");
  if (mentions(text, name, "/?")) return true;
  // Beside a real path, a word such as "migrations" is prose, and licenses nothing.
  const slash = text.split(/\s+/).some((word) => PATH_LIKE.test(word)) ? "/" : "/?";
  return foldersAbove(name).some((folder) =>
    mentions(text, folder, `(?:/\\*\\*?|${folder.includes("/") ? "/?" : slash})`),
  );
}

/** Where a question sets names apart in backticks, the rest is prose: "Add `dayjs` instead of moment?" */
export function withoutProse(question: string): string {
  const spans = question.match(/`[^`\n]+`/g) ?? [];
  return spans.some((span) => !PATH_LIKE.test(span) || span.startsWith("`@")) ? spans.join(" ") : question;
}

/** Whether a question's text names a command's argument, with or without a version. */
export function namesArgument(question: string, argument: string, root?: string): boolean {
  const text = plain(PATH_LIKE.test(argument) ? question : withoutProse(question), root);
  const name = argument.replace(/(?<=.)(?:@[^/]*|[=<>~!]=.*)$/, "");
  return mentions(text, argument) || mentions(text, name, name === argument ? "(?:@[^\\s/]+)?" : "");
}

/** What in a question's text may be a subject: each word, less the punctuation around it, and each quoted run. */
export function candidateSubjects(question: string, root?: string): { subject: string; pathLike: boolean }[] {
  const text = plain(question, root);
  const quoted = [...text.matchAll(QUOTED)].map((found) => found.slice(1).join(""));
  const words = text
    .split(/\s+/)
    .map((word) => word.replace(/^[("'`“‘«¿]+|(?<![)"'`”’»?!.,:;？。])[)"'`”’»?!.,:;？。]+$/g, ""));
  return [...new Set([...quoted, ...words])]
    .map((word) => ({ subject: word.replace(/^\.\/|\/\**$/g, ""), pathLike: PATH_LIKE.test(word) }))
    .filter(({ subject }) => subject !== "");
}
