import { addUndeclared, createLedger, parseLedger, setRow } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, it } from "vitest";

const HEAD = "| Point | State | Answered by | When | Landed in | Backlog row |\n|---|---|---|---|---|---|\n";
const asked = { question: "Which?", led: "A", chosen: "B" };
const pieces = [
  ..."|\\`*_~[]()<>!&#;:-—.@/^ \n\ra1é😀",
  ...[
    "<b>",
    "<!--",
    "-->",
    "&amp;",
    "&#45;",
    "https://",
    "www.",
    "a.com",
    "me@a.com",
    "[redacted]",
    "password=",
    "](x)",
    "~/a",
    " * ",
  ],
];
const words = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary" }),
);

describe("a person's words", () => {
  it("read back as they went in, and are not written twice", { tags: "slow" }, () => {
    const property = fc.property(words, words, (a, b) => {
      const update = { point: "p", state: "human", answeredBy: a, backlog: b };
      const question = { question: `Q${a}`, led: b, chosen: a };
      const text = addUndeclared(setRow(`${HEAD}|p|pending|x|x|x|x|\n`, update), question);
      expect(parseLedger(text)).toMatchObject({
        rows: [{ answeredBy: oneLine(a), when: "x", backlog: oneLine(b) }],
        undeclared: [{ question: oneLine(`Q${a}`), led: oneLine(b), chosen: oneLine(a) }],
        problems: [],
      });
      expect(addUndeclared(setRow(text, update), question)).toBe(text);
      const tree = JSON.stringify(unified().use(remarkParse).use(remarkGfm).parse(text));
      expect(tree).not.toMatch(/"type":"(html|image|emphasis|strong|delete|inlineCode)"/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([
    "docs/my_file.md, C:\\Users\\me, 2026-01-02 (R&D) #7!",
    "https://example.com/a_b?c=1&d=2",
    "[redacted]",
    "~/notes, 2 * 3 < 7",
  ])("stay readable: %s", (landedIn) => {
    expect(setRow(HEAD, { point: "a", state: "human", landedIn })).toContain(`| ${landedIn} |`);
  });

  it("lose their secrets", () => {
    expect(addUndeclared(HEAD, { ...asked, chosen: "password=hunter2" })).toContain("| password=[redacted] |");
  });
});

describe("setRow", () => {
  it("keeps every other byte", { tags: "slow" }, () => {
    const pad = fc.constantFrom("", " ", "   ", "\t");
    const shape = fc.tuple(fc.constantFrom("", "\ufeff"), fc.constantFrom("\n", "\r\n", "\r"), pad, pad, fc.boolean());
    const property = fc.property(
      shape,
      fc.constantFrom("", "\n", "\n\n* 😀  \n"),
      ([bom, eol, left, right, pipes], end) => {
        const edge = pipes ? "|" : "";
        const file = (state, added = "") =>
          `${bom}Title\n=\n\n${HEAD}${edge}**a**|${left}${state}${right}|\\|| _x_ |-|y${edge}${right}${added}${end}`.replaceAll(
            "\n",
            eol,
          );
        expect(setRow(file("pending"), { point: "a", state: "human", when: "x" })).toBe(file("human"));
        expect(setRow(file("*Human*"), { point: "a", state: "human" })).toBe(file("*Human*"));
        expect(setRow(file("human"), { point: "b", state: "absent" })).toBe(
          file("human", "\n| `b` | absent | - | - | - | - |"),
        );
      },
    );
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  it.each([
    ["| a | pending | x |", "| a | human | - | now |"],
    ["a | pending", "a | human | - | now |"],
    ["|a||||||", "|a|human||now|||"],
  ])("fills the short or empty row %s", (before, after) => {
    expect(setRow(HEAD + before, { point: "a", state: "human", answeredBy: "", when: "now" })).toBe(HEAD + after);
  });

  it("keeps a row without outer pipes in its table", () => {
    const text = setRow("When | Point | State\n--|--|--\nx | a | human\n", { point: "a", state: "human", when: "" });
    expect(parseLedger(text).rows).toMatchObject([{ point: "a", when: "" }]);
  });

  it("collapses only that point's duplicates, into the winner", () => {
    const others = "| b | pending |\n| b | human |\n";
    const text = `${HEAD}| a | human | Owner |\n${others}| a | pending |`;
    expect(setRow(text, { point: "a", state: "absent" })).toBe(`${HEAD}| a | absent | Owner |\n${others.trimEnd()}`);
  });

  it.each(["", "\ufeff", "# Notes", "- item\r\n", "Point | State\n--|--\na | pending\n"])(
    "adds what %j lacks",
    (text) => {
      const result = setRow(text, { point: "a", state: "human", when: "now" });
      expect(parseLedger(result).rows).toMatchObject([{ point: "a", state: "human", when: "now" }]);
    },
  );

  it("leaves a conflict for a person to resolve", () => {
    const conflict = "<<<<<<< HEAD\n| a | absent |\n=======\n| a | inferred |\n>>>>>>> other\n";
    expect(setRow(HEAD + conflict, { point: "a", state: "human" })).toBe(
      `${HEAD}| \`a\` | human | - | - | - | - |\n${conflict}`,
    );
  });

  it("refuses what it could not read back", () => {
    expect(() => setRow("# A\n\n```\n", { point: "a", state: "human" })).toThrow(/line 3 never ends/);
    expect(() => setRow("#\0 \0", { point: "a", state: "human" })).toThrow(/UTF-8/);
    expect(() => setRow(HEAD, { point: "a|b", state: "human" })).toThrow(/point's id/);
    expect(() => setRow(HEAD, { point: "a", state: "done" })).toThrow(/no ledger state/);
  });
});

describe("addUndeclared", () => {
  it("replaces the placeholder, then appends", () => {
    const text = createLedger([]);
    expect(addUndeclared(addUndeclared(text, asked), { ...asked, chosen: "C" })).toBe(
      text.replace("| - | - | - | - |", "| Which? | A | B | - |\n| Which? | A | C | - |"),
    );
  });

  it("adds the table under its heading, and the heading if need be", () => {
    const whole = addUndeclared(HEAD, asked);
    const heading = `${HEAD}\n## Questions this run asked that no point declares\n`;
    expect(whole.startsWith(heading)).toBe(true);
    expect(addUndeclared(`${heading}## Next\n`, asked)).toBe(`${whole}\n## Next\n`);
  });
});
