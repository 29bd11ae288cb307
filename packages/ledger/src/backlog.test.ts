import { addBacklogItem, findBacklogItem } from "@askfirst/ledger";
import { describe, expect, it } from "vitest";

describe("findBacklogItem", () => {
  it.each([
    ["| id | intent |\n|-|-|\n| BL-8 | After BL-7 |\n| `BL-7` | Verify |", 4],
    ["- [ ] Verify personas (BL-7).", 1],
    ["- Epic\n  1. **bl-7**: verify", 2],
    ["\ufeff# Backlog\r\n## [BL-7](https://example.com) Verify", 2],
    ["- ~~BL-7~~", 1],
  ])("finds BL-7 in %j", (text, line) => {
    expect(findBacklogItem(text, "BL-7")).toEqual({ line });
    expect(findBacklogItem(text, "BL-7 (backlog.md#bl-7)")).toEqual({ line });
  });

  it.each([
    "- BL-70\n- XBL-7\n- BL-7.1\n- A-BL-7",
    "- BL-8: after BL-7",
    "Prose about BL-7",
    "```\n- BL-7\n```",
    "<!--\n- BL-7\n-->\n- Other <!-- BL-7 -->",
  ])("finds no BL-7 in %j", (text) => {
    expect(findBacklogItem(text, "BL-7")).toBeUndefined();
  });

  it("finds a URL, and never a blank", () => {
    expect(findBacklogItem("- [Verify](https://example.com/7)", "https://example.com/7")).toEqual({ line: 1 });
    expect(findBacklogItem("- a - b", "-")).toBeUndefined();
  });
});

describe("addBacklogItem", () => {
  const item = { id: "ASK-a.b", title: "Check | it" };
  const table = "| ID | Title |\n|---|---|\n| ASK-a.b | Check \\| it |\n";

  it.each([
    ["| Status | Intent | ID |\n|-|-|-|\n| open | x | 1 |\n", "| - | Check \\| it | ASK-a.b |\n", "\nEnd\n"],
    ["| Kod | İş |\n|-|-|\n| BL-1 | x |\n", "| ASK-a.b | Check \\| it |\n", ""],
    ["| Task | Owner |\n|-|-|\n", "| ASK-a.b: Check \\| it | - |\n", ""],
    ["\ufeff* [x] One\r\n  * Sub\r\n", "* [ ] ASK-a.b: Check \\| it\r\n", "\r\n## Done\r\n* [x] Old\r\n"],
    ["## Done\n- [x] Old\n## Open\n9. One", "\n10. ASK-a.b: Check \\| it", ""],
    ["| Status | Description |\n|-|-|\n| open | x |\n", `\n${table}`, ""],
    ["", table, ""],
  ])("follows the shape of %j, once", (before, added, after) => {
    const text = addBacklogItem(before + after, item);
    expect(text).toBe(before + added + after);
    expect(addBacklogItem(text, item)).toBe(text);
  });

  it("starts a file", () => {
    expect(addBacklogItem(undefined, item)).toBe(`# Backlog\n\n${table}`);
  });

  it("refuses what it could not find again", () => {
    expect(() => addBacklogItem("<!-- open\n", item)).toThrow(/line 1 never ends/);
    expect(() => addBacklogItem("", { id: " ", title: "x" })).toThrow(/needs an id/);
  });
});
