import { matchesGlobs } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import { expect, test } from "vitest";

test.each([
  [["*.md"], ".hidden.md", "docs/a.md"],
  [["./docs/"], "docs/.a/b", "docs2/a"],
  [["/docs\\**"], "docs/a", "src/docs/a"],
  [["docs/**", "!docs/drafts/"], "docs/a", "docs/drafts/a"],
  [["app/(shop)/*.{ts,tsx}"], "app/(shop)/a.tsx", "app/shop/a.tsx"],
  [["app/[id]/*"], "app/[id]/page", "app/x/page"],
  [["caf\u00e9/*"], "cafe\u0301/a", "cafe/a"],
  [["docs/**"], "docs/a\nb", "Docs/a"],
])("%j matches %j and not %j, after a trip through JSON", (patterns, hit, miss) => {
  const globs = JSON.parse(JSON.stringify(compileGlobs(patterns)));
  expect([matchesGlobs(globs, hit), matchesGlobs(globs, miss)]).toEqual([true, false]);
});

test("case is ignored on request", () => {
  expect(matchesGlobs(compileGlobs(["docs/*"]), "DOCS/a", true)).toBe(true);
});
