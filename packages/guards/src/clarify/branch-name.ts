import type { Answer } from "@askfirst/transcript";

const NAME = String.raw`[\w@#+][\w@#+./-]*`;
const UNMISTAKABLE = String.raw`(?:\w[\w.]*[/_-][\w#][\w@#+./-]*|main|master|develop|trunk)`;
const LEAD = "(?:(?:named|called|name:?)\\s+)?";

/** A branch's name beside an answer: any in brackets or after a colon, and elsewhere one that is no plain word. */
const places = () => [
  new RegExp(String.raw`\s*\(${LEAD}["']?(${NAME})["']?\)\.?$`, "i"),
  new RegExp(String.raw`(?::|\s(?:named|called))\s*["']?(${NAME})["']?$`, "i"),
  new RegExp(String.raw`[\s,;—–-]+${LEAD}["']?(${UNMISTAKABLE})["']?\.?$`, "i"),
  new RegExp(`^(${UNMISTAKABLE})(?=[\\s,:;])`, "i"),
];

/** The ways to read a branch line's answer without the name that it adds. A name that the person gave has to stay. */
export function withoutBranchName(text: string, said: Answer | undefined): string[] {
  const given: string[] = `${said?.text ?? ""} ${said?.note ?? ""}`.match(/\w[\w.-]*\/[\w./-]*\w/g) ?? [];
  return places().flatMap((place) => {
    const name = place.exec(text)?.[1]?.replace(/\.$/, "");
    return name && (given.length === 0 || given.includes(name)) ? text.replace(place, "") : [];
  });
}
