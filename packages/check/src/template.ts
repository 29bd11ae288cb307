const NAMED = /(?:^|[/._-])templates?(?:[._-][^/]*)?$|(?:^|\/)[._]templates?\/|(?:^|\/)\.(?:git)?keep$/i;
const PROSE = /\.(?:mdx?|markdown|txt|rst|adoc)$/i;
const FIELD = /(?<![$=])\{\{[^{}\n]{1,200}\}\}/;
/** In code, only a name in capitals is a blank to fill in. */
const SLOT = /^\{\{[A-Z][A-Z\d_]+\}\}$/;
const BLANK =
  /<(?!\/|(?:a|img|p|div|span|br|hr|details|summary|table|t[rdh]|b|i|em|strong|code|kbd|su[bp])\b)\p{L}[^<>=:@\n]{2,200}>|\[[A-Z][A-Z_ ]{3,80}\](?![([:])|(?:^|[:|*-])\s*(?:TODO|TBD|\.{3}|…)(?=\s*(?:$|[:|.]))/u;

/** Whether a file decides nothing yet: it is empty, is named as a template, or is mostly unfilled placeholders. */
export function isTemplate(file: string, text: string): boolean {
  if (NAMED.test(file) || !text.trim()) return true;
  const isProse = PROSE.test(file);
  const visible = isProse
    ? text.replace(/<!--[\s\S]*?-->/g, "").replace(/`+([^`]*)`+/g, (_, code) => (SLOT.test(code) ? code : "code"))
    : text;
  const lines = visible.split(/\r?\n/).filter((line) => /[\p{L}\p{N}…]|\.{3}/u.test(line));
  const isUnfilled = (line: string) => FIELD.test(line) || (isProse && BLANK.test(line));
  const isHeading = (line: string) => isProse && /^#+\s/.test(line);
  if (lines.some((line) => isHeading(line) && isUnfilled(line))) return true;
  const body = lines.filter((line) => !isHeading(line));
  if (body.length === 0) return lines.length === 0 || visible !== text;
  return body.filter(isUnfilled).length * 2 >= body.length;
}
