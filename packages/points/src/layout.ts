import { quietly } from "@askfirst/files";

/**
 * Text less the white space that only lays it out. The gap between two words stays ("not able" is not "notable"),
 * and so does the end of a line comment, which would otherwise swallow the next line.
 */
export function withoutLayout(text: string): string {
  return text
    .trimEnd()
    .replace(/(?<!\S)(?:--|\/\/|#) [^\n]*\n?/g, (comment) =>
      comment.endsWith("\n") ? `${comment.trimEnd()}¶` : comment,
    )
    .replace(/\s+/g, " ")
    .replace(/ ?([¶!-/:-@[-^`{-~]) ?/g, "$1")
    .trim();
}

function jsonValue(text: string): string | undefined {
  const sorted = (_: string, value: unknown) =>
    typeof value === "object" && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return quietly(() => JSON.stringify(JSON.parse(text), sorted));
}

/** Whether two texts of a file differ in white space alone. JSON is compared by value. */
export function isLayoutOnly(file: string, before: string | undefined, after: string | undefined): boolean {
  if (before === undefined || after === undefined) return false;
  const [old, next] = /\.json$/i.test(file) ? [before, after].map(jsonValue) : [];
  return old !== undefined && next !== undefined ? old === next : withoutLayout(before) === withoutLayout(after);
}
