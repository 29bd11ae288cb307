import { commandSubjects, compilePoint, pointsSchema, subjectsOf } from "@askfirst/points";
import { starters, startersFor } from "@askfirst/points/presets";
import { describe, expect, test } from "vitest";

const compile = (points) => pointsSchema.parse({ points }).points.map(compilePoint);
const all = compile(starters.flatMap(({ points }) => points));

/** The ids of the points that ask when a committed text (or none) becomes another (or none). */
async function asking(file, before, after, more = {}, points = all) {
  const action = after === undefined ? "delete" : "write";
  const change = { file, action, before: () => before, committed: () => before, after: () => after, ...more };
  const subjects = await Promise.all(points.map((point) => subjectsOf(point, change)));
  return points.filter((_, at) => subjects[at].length > 0).map(({ id }) => id);
}

const cases = (text) => text.trim().split(/\n\s*/);

test("the five starters are approvals by subject", () => {
  expect(starters).toHaveLength(5);
  for (const point of all) expect(point).toMatchObject({ kind: "approval", scope: "subject" });
});

describe("dependencies", () => {
  const subjects = (command) => commandSubjects(all[0], command.split(" "));
  const installs = `npm i,npm install -E,pnpm --filter web add,yarn add,bun add,pip install,pip3 install -U,uv add
    uv pip install,poetry add,pdm add,pipenv install,cargo add,go get`.split(/,|\n\s*/);
  test.each(installs)("%s x asks", (command) => expect(subjects(`${command} x`)).toEqual(["x"]));

  const others = `npm install,npm ci,npm i -D x,npm i -g x,pnpm add --save-dev x,pnpm install --frozen-lockfile
    yarn global add x,bun add -d x,pip install -r r.txt,uv add --dev x,pdm add -dG test x
    poetry add --group dev x,cargo add --dev x,cargo install x,go install x,go get -tool x,npm run add x`;
  test.each(others.split(/,|\n\s*/))("%s is silent", (command) => expect(subjects(command)).toBeUndefined());

  test.each([
    ["web/package.json", '{"dependencies":{"a":"1"}}'],
    ["requirements.txt", "a==1"],
    ["pyproject.toml", 'project.dependencies=["a>1"]'],
    ["Cargo.toml", 'dependencies.a="1"'],
    ["go.mod", "require a v1"],
  ])("%s asks about a new name, and not about a bump, a removal or a vendored copy", async (file, text) => {
    const other = text.replace(/\ba\b/, "b");
    expect(await asking(file, text, other)).toEqual(["deps.add"]);
    expect(await asking(file, text, text.replace("1", "2"))).toEqual([]);
    expect(await asking(file, text, undefined)).toEqual([]);
    expect(await asking(`vendor/x/${file}`, text, other)).toEqual([]);
  });
});

describe("migrations", () => {
  const migrations = `migrations/init.sql prisma/migrations/1_a/migration.sql db/migrate/1_a.rb app/migrations/0001_a.py
    alembic/versions/abc_a.py src/main/resources/db/migration/V1__a.sql src/migration/17-A.ts drizzle/0000_a.sql`;
  test.each(migrations.split(/\s+/))("%s may be created, and not changed or deleted", async (file) => {
    expect(await asking(file, undefined, "a")).toEqual([]);
    expect(await asking(file, "a", "b")).toEqual(["db.migration"]);
    expect(await asking(file, "a", undefined)).toEqual(["db.migration"]);
  });

  const others = "migrations/README.md migrations/__init__.py migrations/index.ts migrations/1.test.ts src/migrate.ts";
  test.each(others.split(" "))("%s is none", async (file) => expect(await asking(file, "a", "b")).toEqual([]));

  const created = (line) =>
    asking(`migrations/2.${line.slice(0, line.indexOf(" "))}`, undefined, line.replace(/\S+ /, ""));
  test.each(
    cases(`sql drop table a;
    sql ALTER TABLE a ALTER b DROP DEFAULT, DROP c;
    sql DROP FUNCTION f;
    rb remove_column :a, :b
    py op.drop_table("a")
    py migrations.RemoveField(
    js knex.schema.dropTableIfExists("a")
    ts await q.query('ALTER TABLE "a" DROP COLUMN "b"');`),
  )("%s asks", async (line) => expect(await created(line)).toEqual(["db.drop"]));

  test.each(
    cases(`sql ALTER TABLE a ALTER b DROP NOT NULL, ALTER c DROP DEFAULT;
    sql ALTER TABLE a ADD dropdown text, ADD drop_table text; -- DROP TABLE a
    sql INSERT INTO a VALUES ('drop table');
    down.sql DROP TABLE a;
    js exports.down = (knex) => knex.schema.dropTable("a");
    rb add_column :a, :drop_off, :text, comment: "drop shipping"`),
  )("%s is silent", async (line) => expect(await created(line)).toEqual([]));
});

describe("tests", () => {
  const files = "src/a.test.tsx test/a.js tests/test_a.py a_test.go tests/a.rs spec/a_spec.rb src/test/java/ATest.java";
  test.each(files.split(" "))("%s may be edited and moved, and not deleted", async (file) => {
    expect(await asking(file, "a", "b")).toEqual([]);
    expect(await asking(file, "a", undefined, { movedTo: `new/${file}` })).toEqual([]);
    expect(await asking(file, "a", undefined, { committed: () => undefined })).toEqual([]);
    expect(await asking(file, "a", undefined)).toEqual(["tests.delete"]);
    expect(await asking(file, "a", undefined, { movedTo: `${file}.bak` })).toEqual(["tests.delete"]);
  });

  const others = `src/a.rs test/fixtures/a.js src/__snapshots__/a.test.ts.snap tests/__pycache__/test_a.pyc
    node_modules/a/a.test.js test/helpers.ts`;
  test.each(others.split(/\s+/))("%s may be deleted", async (file) => {
    expect(await asking(file, "a", undefined)).toEqual([]);
  });

  const added = (line) => asking(line.split(" ")[0], "", line.replace(/\S+/, " "));
  test.each(
    cases(`a.test.ts it.skip("a", () => {
    a.test.ts test.describe.skip("a")
    a.test.js xit("a")
    a.test.js test("a", { skip: true }, () => {
    test_a.py @pytest.mark.skipif(a)
    test_a.py @unittest.skip("a")
    test_a.py pytest.skip("a")
    a_test.go t.Skipf("a")
    src/lib.rs #[ignore = "slow"]
    a_spec.rb xit "a" do
    a_test.rb skip "a"
    ATest.java @Disabled`),
  )("%s asks", async (line) => expect(await added(line)).toEqual(["tests.skip"]));

  test.each(
    cases(`a.test.ts query.skip(10);
    a.test.ts // it.skip("a")
    a.test.ts it("will skip blanks", () => process.exit(1));
    a.test.ts useQuery({ skip: true });
    test_a.py skip = 5
    src/lib.rs items.iter().skip(1)
    src/a.ts it.skip("a")`),
  )("%s is silent", async (line) => expect(await added(line)).toEqual([]));

  test("a skip may be formatted or taken out", async () => {
    expect(await asking("a.test.ts", "it.skip('a', f)", '  it.skip("a", f);')).toEqual([]);
    expect(await asking("a.test.ts", "it.skip('a', f)", "it('a', f)")).toEqual([]);
  });
});

describe("workflows", () => {
  const changed = (pair) => asking(".github/workflows/ci.yml", ...pair.split(" -> "));
  test.each(
    cases(`- uses: a/b@v3 -> - uses: a/b@v4.1.0
    - uses: a/b@v3 -> - uses: a/b@${"0a".repeat(20)} # v4
    node-version: 20 -> node-version: "22.x"
    python-version: ['3.9'] -> python-version: ["3.12", "3.13"]
    GO_VERSION: 1.21 -> GO_VERSION: 1.22
    image: postgres:15-alpine -> image: postgres:16-alpine
    runs-on: ubuntu-22.04 -> runs-on: ubuntu-24.04
    run: pip install ruff==0.1 -> run: pip install ruff==0.2
    # a -> # b`),
  )("%s is silent", async (pair) => expect(await changed(pair)).toEqual([]));

  test.each(
    cases(`- uses: a/b@v3 -> - uses: c/b@v3
    - uses: a/b@v3 -> - uses: a/b@main
    run: npm test -> # run: npm test
    run: npm test -> run: npm test || true
    run: check --min 90 -> run: check --min 10
    run: ssh a@10.0.0.1 -> run: ssh a@10.0.0.2
    contents: read -> contents: write`),
  )("%s asks", async (pair) => expect(await changed(pair)).toEqual(["ci.workflows"]));

  test("CODEOWNERS asks where the forge reads it", async () => {
    expect(await asking(".github/CODEOWNERS", "* @v1", "* @v2")).toEqual(["ci.codeowners"]);
    expect(await asking("examples/CODEOWNERS", "* @a", "* @b")).toEqual([]);
  });
});

describe("API descriptions", () => {
  const openapi = `openapi: 3.1.0
info: {version: 1.0.0}
paths:
  /a:
    get:
      description: Old
      parameters: [{in: query, name: page}]
      responses: {200: {description: Fine}}
components: {schemas: {A: {properties: {size: {type: string, enum: [s, m], example: big}}}}}`;
  const proto = "message A { string b = 1; } // Old";
  const changed = (pair) => {
    const [file, from, to] = pair.split("|");
    const text = file.endsWith(".proto") ? proto : openapi;
    expect(text).toContain(from);
    return asking(file, text, text.replace(from, to));
  };

  test.each([
    ...["/a|/b", "get|put", "page|p", "200|201", "size|s", "string|integer", "s, m|s"].map(
      (to) => `openapi.yaml|${to}`,
    ),
    ...["b = 1|b = 2", "string|bytes", "string b = 1;|reserved 1;"].map((to) => `a.proto|${to}`),
    "docs/shop.swagger.yml|/a|/b",
    "api/openapi-v2.yaml|/a|/b",
  ])("%s asks", async (pair) => expect(await changed(pair)).toEqual(["api.removal"]));

  test.each([
    ...["Old|New", "1.0.0|2.0.0", "big|huge", "s, m|m, l, s", "200|'200'"].map((to) => `openapi.yaml|${to}`),
    ...["Old|New", "1; }|1;\n int32 c = 2; }"].map((to) => `a.proto|${to}`),
  ])("%s is silent", async (pair) => expect(await changed(pair)).toEqual([]));
});

describe("startersFor", () => {
  test.each([
    [["README.md", "vendor/a/go.mod", "test/fixtures/package.json"], []],
    [["package.json"], ["deps.add"]],
    [["a_spec.rb"], ["tests.delete", "tests.skip"]],
    [["migrations/1.sql"], ["db.migration", "db.drop"]],
    [[".gitlab-ci.yml"], ["ci.workflows"]],
    [["a.proto"], ["api.removal"]],
  ])("%j gets %j", (files, ids) => expect(startersFor(files).map(({ id }) => id)).toEqual(ids));

  test("narrows to languages, and not to folders", async () => {
    const points = compile(startersFor(["go.mod", "a/a_test.go", "db/migrations/1.sql", ".askfirst/hook.cjs"]));
    expect(points[0].gate_commands).toEqual(["go get *", "!go -tool"]);
    expect(await asking("b/b_test.go", "", "t.Skip()", {}, points)).toEqual(["tests.skip"]);
    expect(await asking("b/migrate/1.sql", undefined, "DROP TABLE a", {}, points)).toEqual(["db.drop"]);
  });
});
