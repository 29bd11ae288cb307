import { expect, test } from "vitest";
import { ownersBy } from "./codeowners.js";

test.each([
  ["*", ["a", ".env", "a/b/c"], []],
  ["*.js", ["a.js", "x/y/.a.js"], ["a.jsx"]],
  ["apps/*", ["apps/a.js"], ["apps/x/a.js", "x/apps/a.js"]],
  ["apps/", ["apps/a", "x/apps/y/a"], ["apps", "myapps/a"]],
  ["/docs/", ["docs/x/a.md"], ["x/docs/a.md"]],
  ["/db", ["db", "db/x/a.sql"], ["x/db/a.sql", "dbs/a"]],
  ["**/logs", ["logs/a", "x/logs/y/a"], ["logsx/a"]],
  ["a/**/b.md", ["a/b.md", "a/x/y/b.md"], ["x/a/b.md"]],
  ["my\\ docs/", ["my docs/a.md"], ["my/a.md"]],
  ["app/(shop)/{a,b}+.ts", ["app/(shop)/{a,b}+.ts"], ["app/shop/a.ts"]],
  ["Docs/", ["Docs/a"], ["docs/a"]],
  ["!a.js", [], ["a.js", "b.js"]],
  ["[ab].js", [], ["a.js"]],
])("%s", (pattern, owned, others) => {
  const ownersOf = ownersBy(`${pattern} @owner\n`);
  expect([...owned, ...others].filter((file) => ownersOf(file).length > 0)).toEqual(owned);
});

test("the last match wins, even with no owner, and a comment is no owner", () => {
  const ownersOf = ownersBy("# all\r* @a\r\n/db/\t@b @acme/data # and @c\r\n/db/seeds/\r\n");
  expect(["x", "db/x", "db/seeds/x"].map(ownersOf)).toEqual([["@a"], ["@b", "@acme/data"], []]);
});
