/** What is there to be copied stays on one line: JSON, quoted text, a setting in braces, and a command up to the line's end. */
const PIECE = /(?:(?<=^\s*|: )(?:\{"|(?:git|npx|askfirst) (?=[^.]*$|add )).*|(?:"[^"]*"|`[^`]*`|\{ [^{}]*\}|\S)+)\s*/g;

/** Breaks the long lines of `text` between words, where a terminal would break them anywhere. */
export function fitted(text: string, columns: number | undefined): string {
  if (!columns) return text;
  return text.replace(/^.+$/gm, (line) => {
    if (line.length <= columns) return line;
    // What follows hangs under a list's text, or under the last column of a table.
    const hanging = " ".repeat(/^(?:.{0,28} {2}| *- )?/.exec(line)?.[0].length ?? 0);
    const lines = [/^ */.exec(line)?.[0] ?? ""];
    for (const piece of line.match(PIECE) ?? []) {
      const last = lines.pop() ?? "";
      const fits = last.length <= hanging.length || (last + piece).trimEnd().length <= columns;
      lines.push(...(fits ? [last + piece] : [last.trimEnd(), hanging + piece]));
    }
    return lines.join("\n");
  });
}
