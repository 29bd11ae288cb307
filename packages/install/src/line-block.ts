const BEGIN = "# askfirst begin";
const END = "# askfirst end";
/** Nothing else tells a file that askfirst created from an empty one that the user had. */
const CREATED = " (askfirst created this file)";
const BLOCK = /^# askfirst begin[\s\S]*?^# askfirst end(\r?\n)?/m;

/** The text as it was without our block; `undefined` where the file was ours alone. */
export function withoutBlock(text: string | undefined): string | undefined {
  const found = text?.match(BLOCK);
  if (text === undefined || !found) return text;
  const before = text.slice(0, found.index);
  const rest = (found[1] ? before : before.replace(/\r?\n$/, "")) + text.slice(before.length + found[0].length);
  return rest === "" && found[0].startsWith(BEGIN + CREATED) ? undefined : rest;
}

/** The text with exactly these lines in our block, which stays where it is or goes at the end. */
export function withBlock(text: string | undefined, lines: string[]): string | undefined {
  if (lines.length === 0) return withoutBlock(text);
  const eol = text?.includes("\r\n") ? "\r\n" : "\n";
  const created = text === undefined || text.includes(BEGIN + CREATED);
  const block = [created ? BEGIN + CREATED : BEGIN, ...lines, END].join(eol);
  if (!text) return block + eol;
  if (BLOCK.test(text)) return text.replace(BLOCK, (_, ending = "") => block + ending);
  return text.endsWith("\n") ? text + block + eol : text + eol + block;
}

/** The lines outside our block. */
export function ownLines(text: string | undefined): string[] {
  return (withoutBlock(text) ?? "").split("\n").map((line) => line.trim());
}
