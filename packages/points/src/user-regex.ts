/** A regular expression as users write it in JSON, where a leading `(?i)` stands in for the flag. */
export function expressionOf(source: string, flags = ""): RegExp {
  return source.startsWith("(?i)") ? new RegExp(source.slice(4), `i${flags}`) : new RegExp(source, flags);
}
