export const REDACTED = "[redacted]";

/** Where a secret starts, and where the text resumes. */
export type Span = readonly [start: number, end: number];

/** Replaces each span. Spans that overlap become one. */
export function redactSpans(text: string, spans: Span[]): string {
  let result = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
