import { CommandError } from "@askfirst/core";

const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const PART = /(\d{1,6}(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) ?/g;

export function millisecondsIn(duration: string, examples: string): number {
  const text = duration.trim().toLowerCase();
  if (text === "" || text.replace(PART, "") !== "") {
    throw new CommandError(`${JSON.stringify(duration)} is not a duration. Give one such as ${examples}.`, 2);
  }
  return [...text.matchAll(PART)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * UNIT_MS[unit[0] as "s"],
    0,
  );
}
