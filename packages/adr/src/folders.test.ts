import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findAdrDir, graphOf, lintCorpus, loadCorpus, newRecord, recordsNamed } from "@askfirst/adr";
import { folderWith } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const page = (status = "Accepted") => `# A\n\nDate: 2026-01-05\n\n## Status\n\n${status}\n\n## Decision\n\nWe chose.\n`;
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, page()]));

function corpusOf(files) {
  const root = folderWith(files);
  return loadCorpus(root, findAdrDir(root, { env: {} }));
}

function next(files) {
  const corpus = corpusOf(files);
  const read = (path) => readFileSync(join(corpus.root, path), "utf8");
  return newRecord({ title: "New", now: new Date(2026, 2, 4) }, { ...corpus, read });
}

test.each([
  [
    { ...pages("docs/architecture/adr-001-a.md"), "docs/architecture/07-tour.md": "# Tour" },
    "docs/architecture/adr-002-new.md",
  ],
  [{ ...pages("design/0004-a.md"), "docs/adr/README.md": "Moved." }, "design/0005-new.md"],
  [pages("a/b/.adr/0001-a/README.md"), "a/b/.adr/0002-new/README.md"],
  [pages("site/decisions/2025/0001-a.md", "site/decisions/2026/0002-a.md"), "site/decisions/0003-new.md"],
  [{ "design/0007-a.rst": "A\n=\n\nStatus\n~~~~~~\n\nAccepted\n\nDecision\n~~~~~~~~\n\nSo.\n" }, "design/0008-new.md"],
  [{ "doc/adr/ADR-012-a.adoc": "= A" }, "doc/adr/ADR-013-new.md"],
  [{ ...pages("adr/0001-a.md"), "adr/0002-b.rst": "", "adr/0009-sketch.png": "" }, "adr/0003-new.md"],
  [pages("adr/0001-a.md", "adr/web/0001-a.md", "adr/web/0002-a.md"), "adr/0002-new.md"],
  [pages("test/fixtures/adr/0001-a.md", "node_modules/x/adr/0001-a.md"), "docs/adr/0001-new.md"],
  [
    { "blog/2026-01-05-a.md": "---\nstatus: published\n---\n# A\n\nText.", "guide/01-a.md": "# A" },
    "docs/adr/0001-new.md",
  ],
])("the next record, case %#", (files, path) => expect(next(files).path).toBe(path));

test("subfolders that each count from one are series of their own", () => {
  const files = {
    ...pages("adr/api/0001-a.md", "adr/api/0002-a.md", "adr/web/0002-a.md"),
    "adr/web/0001-a.md": page("Superseded by ADR-2"),
  };
  const corpus = corpusOf(files);
  expect(lintCorpus(corpus)).toEqual([]);
  expect(graphOf(corpus).edges).toEqual([{ from: "adr/web/0002", to: "adr/web/0001", kind: "supersedes" }]);
  expect(next(files).refused).toMatch(/--dir: adr\/api, adr\/web/);
});

test.each([
  [pages("adr/api/0001-a.md", "adr/web/0001-a.md", "adr/web/0001-b.md"), ["duplicate-id", "duplicate-id"]],
  [pages("adr/done/0001-a.md", "adr/done/0002-a.md", "adr/open/0002-a.md"), ["duplicate-id", "duplicate-id"]],
  [{ "adr/0001-a.md": page("Superseded by ADR-2"), "adr/0001-a.pdf": "", "adr/0002-b.adoc": "" }, ["unread-format"]],
])("numbers in a lint, case %#", (files, rules) =>
  expect(lintCorpus(corpusOf(files)).map(({ rule }) => rule)).toEqual(rules),
);

test.each([
  ["1", ["1", "1"]],
  ["web/1", ["1"]],
  ["12-q", ["12"]],
  ["202603", ["20260304-a", "20260305-b"]],
  ["20260305", ["20260305-b"]],
  ["", []],
])("the id %j names %j", (given, ids) => {
  const paths = {
    "1-a": "1",
    "web/1-a": "1",
    "12-queue": "12",
    "20260304-a": "20260304-a",
    "20260305-b": "20260305-b",
  };
  const records = Object.entries(paths).map(([name, id]) => ({ id, path: `adr/${name}.md` }));
  expect(recordsNamed({ records }, given).map(({ id }) => id)).toEqual(ids);
});

test.each([
  [
    "templates/template.md",
    "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Risks\n\nWhich?\n",
    "# 1. New\n\nDate: 2026-03-04\n\n## Status\n\nProposed\n\n## Risks\n\nWhich?\n",
  ],
  [
    "0000-template.md",
    "# ADR-NNNN: Title\n\n* **Status:** a | b\n* Owner: who\n\n## Risks\n",
    "# ADR-0001: New\n\nDate: 2026-03-04\n\n* **Status:** Proposed\n* Owner: who\n\n## Risks\n",
  ],
  [
    "template.md",
    "# T\r\n\r\n| Date | YYYY |\r\n|-|-|\r\n| Status | `a`, `b` |\r\n",
    "# New\r\n\r\n| Date | 2026-03-04 |\r\n|-|-|\r\n| Status | Proposed |\r\n",
  ],
  [
    "adr-template.md",
    '---\nstatus: "{a | b}"\ndate: {YYYY}\n---\n# {title}\n\n## Risks\n',
    '---\nstatus: "proposed"\ndate: 2026-03-04\n---\n# New\n\n## Risks\n',
  ],
])("a new record follows %s", (name, template, text) => expect(next({ [`adr/${name}`]: template }).text).toBe(text));
