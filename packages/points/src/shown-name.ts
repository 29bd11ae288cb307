import { printable } from "@askfirst/scrub";

const NAME_CHARS = 400;

export function digestOf(text: string): string {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex").slice(0, 12);
}

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A name as a list shows it. One that is too long, or holds what cannot be seen, ends in a digest of the whole. */
export function shownName(exact: string): string {
  if (/^[!-~](?:[ -~]{0,300}[!-~])?$/.test(exact)) return exact;
  const name = exact.normalize("NFC");
  const isVisible = printable(name) === name && !/[\n\t\u2028\u2029]|^\s|\s$/.test(name) && name !== "";
  if (isVisible && name.length <= NAME_CHARS) return name;
  const visible = name.replace(/\n/g, "\\n").replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escaped);
  const clipped = visible.length > NAME_CHARS ? `${[...visible].slice(0, NAME_CHARS).join("")}…` : visible;
  // An accent may now follow the last letter of an escape, and a list is read in NFC.
  return `${clipped.trim()} #${digestOf(name)}`.trim().normalize("NFC");
}
