const NUMBERED = /^(.*\D)?(\d+)([a-z]?)$/s;

function partsOf(id: string): { prefix: string; number: string; suffix: string } {
  const text = id.trim().normalize("NFKC").toLowerCase();
  const match = NUMBERED.exec(text);
  if (!match) return { prefix: text, number: "", suffix: "" };
  const [, lead = "", digits = "", suffix = ""] = match;
  const prefix = lead
    .replace(/[-_ #.]+/g, "-")
    .replace(/-$/, "")
    .replace(/(^|:)adr$/, "$1");
  return { prefix, number: digits.replace(/^0+(?=\d)/, ""), suffix };
}

/** One key for ids that name the same record: `ADR-12`, `0012` and `12` are one, and `API-12` is another. */
export function idKey(id: string): string {
  const { prefix, number, suffix } = partsOf(id);
  return `${prefix}${prefix && number ? "-" : ""}${number}${suffix}`;
}

/** Text that sorts as ids do: by prefix, then by number. */
export function idOrder(id: string): string {
  const { prefix, number, suffix } = partsOf(id);
  return `${prefix}\0${number.padStart(20, "0")}${suffix}`;
}
