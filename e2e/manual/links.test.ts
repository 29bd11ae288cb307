import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { expect, test } from "vitest";
import { nodesOf, ROOT, textOf } from "./markdown.js";

const pages = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.md", ":!*/fixtures/*"], { cwd: ROOT })
  .toString()
  .split("\n")
  .filter((page) => page && existsSync(join(ROOT, page)));
const nodes = new Map(pages.map((page) => [page, nodesOf(page)]));

function resolves(target: string, from: string): boolean {
  const [path, anchor] = decodeURIComponent(target).split("#");
  const file = path ? join(dirname(from), path).replaceAll("\\", "/") : from;
  if (!anchor) return existsSync(join(ROOT, file));
  const slugger = new GithubSlugger();
  return Boolean(nodes.get(file)?.some((node) => node.type === "heading" && slugger.slug(textOf(node)) === anchor));
}

test("every relative link and anchor resolves", () => {
  const links = pages.flatMap((page) =>
    nodes.get(page).flatMap(({ url }) => (url && !/^[a-z]+:/.test(url) ? { page, url } : [])),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ page, url }) => !resolves(url, page))).toEqual([]);
});

// A published README cannot link into the repository, so it names the page.
test("every page that a package's README names exists", () => {
  const named = pages.flatMap((page) =>
    [
      ...readFileSync(join(ROOT, page), "utf8").matchAll(
        /`([\w/-]+\.md(?:#[\w-]+)?)` in (?:askfirst's|the) repository/g,
      ),
    ].map(([, url]) => ({ page, url })),
  );
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter(({ url }) => !resolves(url, "README.md"))).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const linked = nodes.get("README.md").map(({ url }) => url?.split("#")[0]);
  expect(pages.filter((page) => page.startsWith("docs/") && !linked.includes(page))).toEqual([]);
});
