import type { AdrRecord, Finding } from "../record.js";

/** A front matter value by its dotted name, whatever shape the file gave it. */
export function metaAt({ meta }: AdrRecord, name: string): unknown {
  return name.split(".").reduce<unknown>((value, key) => (value as Record<string, unknown> | null)?.[key], meta);
}

/** The calendar day that a date or a timestamp starts with. */
export function dayOf(value: unknown): string | null {
  const day = typeof value === "string" ? /^\d{4}-\d\d-\d\d(?!\d)/.exec(value)?.[0] : undefined;
  return day && new Date(day).toJSON()?.startsWith(day) ? day : null;
}

/** The local calendar day. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A finding on the line of `field`, or of the status where that states a supersession. */
export function findingAt(
  { path, places }: AdrRecord,
  field: string,
  severity: Finding["severity"],
  rule: string,
  message: string,
): Finding {
  const place = places[field] ?? (field.startsWith("supersede") ? places.status : undefined);
  return { rule, severity, file: path, line: place?.line ?? 1, message };
}
