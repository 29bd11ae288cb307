import type { DeclaredPoint } from "./declared.js";

/** A committed file, and what is written over it. */
const rewrite = (path: string, before: string, text: string | null) => ({ path, text, files: { [path]: before } });

const TABLE = "CREATE TABLE users (id int);\n";
const TEST = 'test("adds", () => expect(add(1, 2)).toBe(3));\n';
const WORKFLOW = `on: push
jobs:
  test:
    steps:
      - name: Use Node 20
        uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
`;
const PROTO = 'syntax = "proto3";\nmessage User {\n  string name = 1;\n}\n';

/** What each starter holds and lets through, by id. They are kept apart so that the hook does not carry them. */
export const starterExamples: Record<string, NonNullable<DeclaredPoint["examples"]>> = {
  "deps.add": {
    held: [
      "npm install left-pad",
      "bundle add sidekiq",
      rewrite("package.json", '{ "dependencies": {} }\n', '{ "dependencies": { "zod": "^4" } }\n'),
    ],
    passes: [
      "npm install -D vitest",
      "pip install -r requirements.txt --progress-bar off",
      rewrite("requirements.txt", "flask==3.0\n", "flask==3.1\n"),
      rewrite("Gemfile", 'gem "rails"\n', 'gem "rails"\ngem "rspec", group: :test\n'),
    ],
  },
  "db.migration": {
    held: [
      rewrite("migrations/001_users.sql", TABLE, TABLE.replace("int", "bigint")),
      rewrite("migrations/001_users.sql", TABLE, null),
    ],
    passes: [{ path: "migrations/002_users.sql", text: TABLE }],
  },
  "db.drop": {
    held: [
      { path: "migrations/002_tidy.sql", text: "ALTER TABLE users DROP COLUMN name;\n" },
      { path: "db/migrate/002_tidy.rb", text: "def change\n  drop_table :users\nend\n" },
    ],
    passes: [
      { path: "migrations/002_users.sql", text: `-- Up\n${TABLE}-- Down\nDROP TABLE users;\n` },
      { path: "migrations/002_unique.sql", text: "DROP INDEX by_id;\nCREATE UNIQUE INDEX by_id ON users (id);\n" },
    ],
  },
  "tests.delete": {
    held: [rewrite("src/add.test.ts", TEST, null), rewrite("src/add.test.ts", TEST, "")],
    passes: [
      rewrite("src/add.test.ts", TEST, TEST.replace("adds", "sums")),
      { path: "src/draft.test.ts", text: null, changed: { "src/draft.test.ts": TEST } },
    ],
  },
  "tests.skip": {
    held: [
      rewrite("src/add.test.ts", TEST, TEST.replace("test", "test.skip")),
      {
        path: "tests/test_add.py",
        text: "@pytest.mark.skipif(CI, reason='slow')\ndef test_add():\n    assert add(1, 2) == 3\n",
      },
    ],
    passes: [
      rewrite("src/add.test.ts", TEST.replace("test", "test.skip"), TEST),
      { path: "src/page.test.ts", text: 'test("pages", () => find({ skip: 10 }));\n' },
    ],
  },
  "ci.workflows": {
    held: [rewrite(".github/workflows/ci.yml", WORKFLOW, WORKFLOW.replace("npm test", "npm test || true"))],
    passes: [rewrite(".github/workflows/ci.yml", WORKFLOW, WORKFLOW.replaceAll("20", "22"))],
  },
  "ci.codeowners": {
    held: [rewrite(".github/CODEOWNERS", "* @org/core\n", "* @org/everyone\n")],
    passes: [{ path: "examples/CODEOWNERS", text: "* @org/core\n" }],
  },
  "api.removal": {
    held: [rewrite("api/user.proto", PROTO, PROTO.replace("string name = 1", "reserved 1"))],
    passes: [rewrite("api/user.proto", PROTO, PROTO.replace("}", "  string email = 2;\n}"))],
  },
};
