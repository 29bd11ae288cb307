// Unified diffs, with git's extended headers.

/** Lines keep their line ends. */
export interface Hunk {
  oldStart: number;
  newStart: number;
  before: string[];
  after: string[];
}

export interface FileDiff {
  /** As written, prefix included. `undefined` on the side where the file does not exist. */
  from: string | undefined;
  to: string | undefined;
  git: boolean;
  relation?: "rename" | "copy";
  /** `undefined` for a binary or malformed change. */
  hunks: Hunk[] | undefined;
}

export function parseDiff(text: string): FileDiff[] {
  const lines = text.replace(/\n$/, "").split("\n");
  const files: FileDiff[] = [];
  let inGitHeader = false;
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] ?? "").replace(/\r$/, "");
    const next = lines[index + 1] ?? "";
    const file = files.at(-1);
    if (line.startsWith("diff --git ")) {
      files.push({ ...gitNames(line.slice(11)), git: true, hunks: [] });
      inGitHeader = true;
    } else if (line.startsWith("--- ") && next.startsWith("+++ ")) {
      const sides = { from: sideName(line), to: sideName(next) };
      if (inGitHeader && file) Object.assign(file, sides);
      else files.push({ ...sides, git: false, hunks: [] });
      inGitHeader = false;
      index++;
    } else if (file && line.startsWith("@@")) {
      const read = readHunk(lines, index);
      if (read) file.hunks?.push(read.hunk);
      else file.hunks = undefined;
      index = read?.last ?? index;
    } else if (file && inGitHeader) readGitHeader(file, line);
  }
  return files;
}

function readGitHeader(file: FileDiff, line: string): void {
  const [, relation, side, name = ""] = /^(rename|copy) (from|to) (.+)/.exec(line) ?? [];
  if (relation) {
    file.relation = relation === "copy" ? "copy" : "rename";
    const key = side === "from" ? "from" : "to";
    // These lines carry no a/ or b/, so they only stand in where the first line was ambiguous.
    if (!file[key]?.endsWith(unquote(name))) file[key] = `a/${unquote(name)}`;
  } else if (line.startsWith("new file mode")) file.from = undefined;
  else if (line.startsWith("deleted file mode")) file.to = undefined;
  else if (/^(GIT binary patch|Binary files )/.test(line)) file.hunks = undefined;
}

function gitNames(text: string): Pick<FileDiff, "from" | "to"> {
  const middle = (text.length - 1) / 2;
  const gap = text[middle] === " " ? middle : Math.max(text.search(/ "?b\//), text.indexOf(" "));
  return { from: unquote(text.slice(0, gap)), to: unquote(text.slice(gap + 1)) };
}

function sideName(line: string): string | undefined {
  const [name = "", time = ""] = line.slice(4).trimEnd().split("\t");
  // `diff -N` dates a missing file at the epoch.
  return name === "/dev/null" || /^(1970-01-01|1969-12-31) /.test(time) ? undefined : unquote(name);
}

function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name.slice(1, -1).replace(/(?:\\[0-3][0-7]{2})+|\\(.)/g, (octal, letter?: string) => {
    if (letter) return { t: "\t", n: "\n" }[letter] ?? letter;
    const bytes = (octal.match(/\d+/g) ?? []).map((digits) => Number.parseInt(digits, 8));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  });
}

function readHunk(lines: string[], first: number): { hunk: Hunk; last: number } | undefined {
  const header = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(lines[first] ?? "");
  if (!header) return undefined;
  const [oldCount, newCount] = [Number(header[2] ?? 1), Number(header[4] ?? 1)];
  const hunk: Hunk = { oldStart: Number(header[1]), newStart: Number(header[3]), before: [], after: [] };
  let last = first;
  while (hunk.before.length < oldCount || hunk.after.length < newCount) {
    const line = lines[++last];
    if (line === undefined || !/^([ +-]|$)/.test(line)) return undefined;
    const unterminated = lines[last + 1]?.startsWith("\\");
    const text = line.slice(1) + (unterminated ? "" : "\n");
    if (line[0] !== "+") hunk.before.push(text);
    if (line[0] !== "-") hunk.after.push(text);
    if (unterminated) last++;
  }
  return hunk.before.length === oldCount && hunk.after.length === newCount ? { hunk, last } : undefined;
}

export function reverseDiff(file: FileDiff): FileDiff {
  const hunks = file.hunks?.map(({ oldStart, newStart, before, after }) => ({
    oldStart: newStart,
    newStart: oldStart,
    before: after,
    after: before,
  }));
  return { ...file, from: file.to, to: file.from, hunks };
}

/** The text afterwards, provided that every hunk fits exactly at the line that it names. */
export function applyHunks(text: string | undefined, hunks: Hunk[] | undefined): string | undefined {
  if (text === undefined || !hunks) return undefined;
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  let result = "";
  let done = 0;
  for (const { oldStart, before, after } of hunks) {
    const start = before.length === 0 ? oldStart : oldStart - 1;
    if (start < done || start > lines.length || before.some((line, index) => lines[start + index] !== line))
      return undefined;
    result += lines.slice(done, start).join("") + after.join("");
    done = start + before.length;
  }
  return result + lines.slice(done).join("");
}
