import { commandsIn } from "@askfirst/github";
import { expect, test } from "vitest";

const APPROVE = "/askfirst approve deps.add left-pad";
const approval = { verb: "approve", point: "deps.add", subjects: ["left-pad"] };

test.each([
  [APPROVE, approval],
  [`Fine by me.\r\n${APPROVE}\r\nThanks`, approval],
  [`> an earlier remark\n\n  ${APPROVE}`, approval],
  ["/AskFirst Approve [deps.add] `left-pad`", approval],
  ['/askfirst reject docs "a b.md" pkg/__init__.py', { verb: "reject", subjects: ["a b.md", "pkg/__init__.py"] }],
  [`/askfirst answer db *Postgres*, $(now) #${"a".repeat(24)}`, { text: "*Postgres*, $(now)", digest: "a".repeat(24) }],
])("%j is a command", (body, command) => expect(commandsIn(body)).toMatchObject([command]));

test.each([
  `> ${APPROVE}`,
  `> They wrote\n${APPROVE}`,
  `\`\`\`\n${APPROVE}\n\`\`\``,
  `~~~text\n${APPROVE}`,
  `    ${APPROVE}`,
  `\`${APPROVE}\``,
  `Write \`this:\n${APPROVE}\` to approve`,
  `- ${APPROVE}`,
  `<!--\n${APPROVE}\n-->`,
  `<details>\n\n${APPROVE}\n\n</details>`,
  `Do not write ${APPROVE}`,
  "/askfirstly approve deps.add",
])("%j is none", (body) => expect(commandsIn(body)).toEqual([]));

test.each(["/askfirst", "/askfirst aprove deps.add", "/askfirst approve", "/askfirst answer db YOUR ANSWER"])(
  "%j gets the way to write it",
  (body) => expect(commandsIn(body)).toEqual([expect.stringContaining("/askfirst answer POINT TEXT")]),
);
