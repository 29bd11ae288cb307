/** A regular expression as users write it in JSON, where a leading `(?i)` stands in for the flag. */
export function expressionOf(written: string, flags = ""): RegExp {
  // A letter that could not be read, as from a Latin-1 file, may be any: the gate must not fall open.
  const source = written.replaceAll("\uFFFD", ".");
  return source.startsWith("(?i)") ? new RegExp(source.slice(4), `i${flags}`) : new RegExp(source, flags);
}
