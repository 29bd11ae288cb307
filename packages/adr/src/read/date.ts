import { fold, type Lexicon } from "./lexicon.js";

export interface DateMatch {
  /** `null` where the text could be either of two days, or is on no calendar. */
  date: string | null;
  from: number;
  to: number;
}

const ORDINAL = String.raw`(?:st|nd|rd|th|er|e|\.?º|°|-?го|:e|\.)?`;
const MONTH = String.raw`(?<name>[\p{L}\p{M}]{3,20})\.?`;
const FORMS = [
  String.raw`(?<year>\d{4})\s?[-‐‑–/.年년]\s?(?<month>\d\d?)\s?[-‐‑–/.月월]\s?(?<day>\d\d?)(?:\s?[日일])?`,
  String.raw`(?<year>(?:19|20)\d\d)(?<month>[01]\d)(?<day>[0-3]\d)`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.]) ?(?<second>\d\d?)\k<mark> ?(?<year>\d{4})`,
  String.raw`(?<day>\d\d?)${ORDINAL}[\s/-]*(?:(?:of|de) )?${MONTH}[\s,/-]*(?:del? )?(?<year>\d{4})`,
  String.raw`(?<![\p{L}\p{M}])${MONTH}[\s-]*(?:the )?(?<day>\d\d?)${ORDINAL}[\s,-]+(?<year>\d{4})`,
  String.raw`(?<year>\d{4})[\s,/-]+${MONTH}[\s/-]+(?<day>\d\d?)${ORDINAL}`,
];

let forms: RegExp[] | undefined;

function calendarDay(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real ? date.toISOString().slice(0, 10) : null;
}

function dayOf(parts: Record<string, string | undefined>, lexicon: Lexicon): string | null | undefined {
  const year = Number(parts.year);
  if (parts.first) {
    const [first, second] = [Number(parts.first), Number(parts.second)];
    if (first > 12 || first === second) return calendarDay(year, second, first);
    return second > 12 ? calendarDay(year, first, second) : null;
  }
  const month = parts.name ? lexicon.months.get(fold(parts.name)) : Number(parts.month);
  return month === undefined ? undefined : calendarDay(year, month, Number(parts.day));
}

/** The first date in `text`. */
export function matchDate(text: string, lexicon: Lexicon): DateMatch | undefined {
  forms ??= FORMS.map((form) => new RegExp(String.raw`(?<!\d)${form}(?!\d)`, "giu"));
  const narrow = text.replace(/[０-９／－．]/g, (wide) => wide.normalize("NFKC"));
  let first: DateMatch | undefined;
  for (const form of forms) {
    for (const match of narrow.matchAll(form)) {
      const date = dayOf(match.groups ?? {}, lexicon);
      if (date === undefined || (first && first.from <= match.index)) continue;
      first = { date, from: match.index, to: match.index + match[0].length };
    }
    if (first?.from === 0) break;
  }
  return first;
}
