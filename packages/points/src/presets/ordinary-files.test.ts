import { commandSubjects, compilePoint, pointsSchema, subjectsOf } from "@askfirst/points";
import { starters } from "@askfirst/points/presets";
import { declaredDependencies, dependencyName, readers, sameDependency } from "@askfirst/points/readers";
import { describe, expect, test } from "vitest";

const all = pointsSchema.parse({ points: starters.flatMap(({ points }) => points) }).points.map(compilePoint);
const pointOf = (id) => all.find((point) => point.id === id);

async function holds(id, file, before, after) {
  const change = { file, action: "write", before: () => before, committed: () => before, after: () => after };
  return (await subjectsOf(pointOf(id), change)).length > 0;
}

/** A row a line: its first word, and the rest, in which ¶ breaks the line and ´ is a backtick. */
const rows = ({ raw }) =>
  raw[0]
    .trim()
    .split(/\n\s*/)
    .map((row) => row.replaceAll("¶", "\n").replaceAll("´", "`").split(/ (.*)/s, 2));

describe("db.drop", () => {
  const drops = (name, text) => holds("db.drop", `migrations/003${name}`, undefined, text);
  test.each(rows`
    .sql INSERT INTO a VALUES ('it\'s');¶DROP TABLE b;¶INSERT INTO a VALUES ('x');
    .sql INSERT INTO a VALUES ('the users\' own');¶DROP TABLE b;¶INSERT INTO a VALUES ('we\'re');
    .sql INSERT INTO a VALUES ('C:\');¶DROP TABLE b;¶INSERT INTO a VALUES ('x');
    .sql INSERT INTO a VALUES (E'it\'s', 'C:\');¶DROP TABLE b;¶SELECT 'x';
    .sql INSERT INTO a VALUES ("a \" b");¶DROP TABLE b;¶SELECT "x";
    .sql COMMENT ON TABLE a IS $$the shop's$$;¶DROP TABLE b;¶SELECT 'x';
    .sql COMMENT ON TABLE a IS $x$it's $$ -- $x$; DROP TABLE b;¶SELECT 'x';
    .sql SELECT 1; # it's old¶DROP TABLE b;¶SELECT 'x';
    .sql SELECT 1; #it's old¶DROP TABLE b;¶SELECT 'x';
    .sql SELECT a #> '{b}' FROM c; DROP TABLE b;
    .sql CREATE TABLE ´it's´ (a int);¶DROP TABLE b;¶SELECT 'x';
    .sql DO $$ BEGIN IF true THEN DROP TABLE b; END IF; END $$;
    .sql DO $$ BEGIN EXECUTE format('DROP TABLE %I', t); END $$;
    .sql SET @s = IF(@n, 'ALTER TABLE a DROP COLUMN b', 'SELECT 1');
    .sql DELIMITER $$¶CREATE PROCEDURE p() BEGIN SELECT 1; END$$¶DROP TABLE b$$¶DELIMITER ;
    .sql -- Rollback:¶-- restore the backup¶DROP TABLE b;
    .sql SELECT 1;¶-- down to one table¶DROP TABLE b;
    .sql SELECT 1;¶-- Down¶SELECT 2;¶-- Up¶DROP TABLE b;
    .sql DROP INDEX i;¶CREATE INDEX j ON a (id);
    .sql DROP INDEX i, j;¶CREATE INDEX i ON a (id);
    .sql -- Up¶DROP INDEX i;¶-- Down¶CREATE INDEX i ON a (id);
    .sql DROP TABLE a;¶CREATE TABLE a (id int);
    .sql CREATE TABLE IF NOT EXISTS a (id int);¶DROP TABLE a;
    .sql CREATE TABLE b (id int);¶ALTER TABLE b RENAME TO c;¶ALTER TABLE a RENAME TO b;¶DROP TABLE b;
    .sql DROP VIEW v CASCADE;¶CREATE VIEW v AS SELECT 1;
    .sql ALTER TABLE a DROP CONSTRAINT c, DROP COLUMN b, ADD CONSTRAINT c CHECK (d);
    _remove_undo.sql DROP TABLE undo_log;
    _orders_revert.sql DROP TABLE b;
    _drop_rollback.sql DROP TABLE b;
    _scale_down.sql DROP TABLE b;
    .js export async function up(db) { await db.collection('b').drop(); }
    .js const q = /'/; await db.dropCollection("b"); const r = '';
    .exs def change do¶  drop_if_exists table(:b)¶end
    .exs alter table(:a) do¶  remove :b, :string¶end
    .exs execute "DROP TABLE b", "CREATE TABLE b ()"
    .rb execute <<~SQL¶  ALTER TABLE a -- it's old¶  DROP b¶SQL
    .rb remove_index :a, :b¶add_index :a, :c
    .exs drop index(:a, [:b], name: "i")¶create index(:a, [:c, :b], name: "j")
    .rb remove_index :a, :b¶add_foreign_key :a, :b
    .exs drop_if_exists(¶  index(:a, [:b])¶)
    .py def revert_names(apps, editor):¶    editor.execute("DROP TABLE b")¶RunPython(revert_names, noop)
    .py op.execute(¶    """DROP TABLE b"""¶)
  `)("holds in %s: %j", async (name, text) => expect(await drops(name, text)).toBe(true));

  test.each(rows`
    .sql -- Up Migration¶CREATE TABLE b (id int);¶-- Down Migration¶DROP TABLE c;
    .sql SELECT 1;¶-- ===== DOWN =====¶DROP TABLE b;
    .sql /* Up */¶SELECT 1;¶/* Rollback */¶DROP TABLE b;
    .sql SELECT 1;¶---- create above / drop below ----¶DROP TABLE b;
    .sql # --- !Ups¶SELECT 1;¶# --- !Downs¶DROP TABLE b;
    .sql INSERT INTO a VALUES ('it\'s; DROP TABLE b');
    .sql COMMENT ON TABLE a IS $$never DROP TABLE a$$;
    .sql SELECT 1; # DROP TABLE b;
    .sql DO $$ BEGIN RAISE NOTICE 'do not drop table a'; END $$;
    .sql DROP INDEX CONCURRENTLY IF EXISTS public."i";¶CREATE UNIQUE INDEX CONCURRENTLY i ON a (id);
    .sql ALTER TABLE a DROP INDEX ´i´, ADD UNIQUE KEY ´i´ (id);
    .sql ALTER TABLE a DROP CONSTRAINT c;¶ALTER TABLE a ADD CONSTRAINT c CHECK (d);
    .sql DROP TRIGGER IF EXISTS t ON a;¶CREATE TRIGGER t AFTER INSERT ON a EXECUTE FUNCTION f();
    .sql CREATE TEMP TABLE t (id int);¶DROP TABLE t;
    _users_down.sql DROP TABLE b;
    .undo.users.sql DROP TABLE b;
    .js export async function down(db) { await db.collection('b').drop(); }
    .ts await q.query(´DROP INDEX "public"."i"´);¶await q.query(´CREATE INDEX "i" ON a (id)´);
    .exs def down do¶  drop table(:b)¶end
    .exs execute "CREATE VIEW b", "DROP VIEW b"
    .exs execute(¶  """¶  CREATE VIEW b¶  """,¶  "DROP VIEW b"¶)
    .exs drop index(:a, [:b])¶create unique_index(:a, [:b])
    .rb remove_index :a, :b¶add_index :a, :b, unique: true
    .rb rows.drop(1)
    .exs drop(¶  index(:a, [:b])¶)¶create(¶  index(:a, [:b], unique: true)¶)
    .js t.dropIndex(["b"]);¶t.index(["b"], "i");
    .py op.drop_index(¶  "i", table_name="a")¶op.create_index("i", "a", ["b"])
    .py def unmake(apps, editor):¶    editor.execute("DROP TABLE b")¶RunPython(make, reverse_code=unmake)
  `)("is silent in %s: %j", async (name, text) => expect(await drops(name, text)).toBe(false));
});

describe("tests.skip", () => {
  test.each(rows`
    a.test.ts test(¶  "a",¶  { timeout: 5,¶    skip: true },¶  () => {},¶);
    a.test.ts await t.test("a", { skip: process.platform === "win32" }, f);
    a.test.ts test("a", { skip }, f);
    a.test.ts test.each([1])("a", { skip: true }, f);
    a.test.ts Deno.test({ name: "a", ignore: true, fn() {} });
    a.test.ts const maybe = process.env.CI ? it.skip : it;
    a.test.ts (isWindows ? xdescribe : describe)("a", f);
    a.test.ts it[ci ? "skip" : "only"]("a", f);
    a.test.ts test.runIf(ci)("a", f);
    a.test.ts it¶  .skip("a", f);
    a.test.ts it("a", function () { if (ci) this.skip(); });
    a.test.ts it("a", ({ skip }) => {¶  skip(ci, "slow");¶});
    a.test.ts const quote = /['"´]/; it.skip("a", f); // ´
    a.test.tsx render(<p>don't</p>);¶it.skip('a', f);
    test_a.py if ci: pytest.skip("a")
    test_a.py pytestmark = [pytest.mark.slow, pytest.mark.skip]
    test_a.py pytest.param(1, marks=[pytest.mark.xfail])
    test_a.py np = pytest.importorskip("numpy")
    test_a.py @skipUnlessDBFeature("a")
    a_test.go func TestA(t *testing.T) { if testing.Short() { t.Skip() } }
    a_test.go XIt("a", f)
    src/a.rs fn f<'a>(c: &'a str) { '"' } #[tokio::test(a)] #[ignore] fn g() { "" }
    src/a.rs #[cfg_attr(¶  miri,¶  ignore¶)]
    a_spec.rb it "a", skip: "slow" do
    a_spec.rb it "a",¶  :skip do
    a_spec.rb before { skip }
    a_spec.rb it "a" do¶  pending¶end
    a_test.rb def test_a; skip unless ci; end
    ATest.java @Test @Tag("a") @DisabledOnOs(WINDOWS) void a() {}
    ATest.java @Test(¶  enabled =¶  false)
    ATest.kt assumeTrue(ci)
    ATests.cs [Fact(Skip = "slow")]
    ATest.php $this->markTestSkipped('slow');
    a_test.exs @tag :skip
  `)("holds in %s: %j", async (file, text) => expect(await holds("tests.skip", file, "", text)).toBe(true));

  test.each(rows`
    a.test.ts const rows = await find({¶  where,¶  skip¶});
    a.test.ts it("a", () => find({ take: 1, skip: true }));
    a.test.ts it("a", ({ skip }) => f());
    a.test.ts test("a", { skip: false }, f);
    a.test.ts test.each([{ skip: 1 }])("a", f);
    a.test.ts expect(context.skip).toBe(1);
    a.test.ts source.pipe(¶  skip(1),¶  pending(),¶);
    a.test.ts /*¶it.skip("a", f);¶*/
    a.test.ts lint(´¶it.skip("a", f);¶´);
    a.test.ts it.todo("a");
    test_a.py def test_a():¶    """¶    pytest.skip("a")¶    @skip¶    """
    test_a.py find(¶    skip¶)
    test_a.py with pytest.raises(pytest.skip.Exception):
    a_test.go reader.Skip(4)
    a_test.go source := ´¶t.Skip()¶´
    src/a.rs let source = r#"¶"#[ignore]¶"#;
    src/a.rs #[cfg_attr(feature = "a", serde(ignore))]
    a_spec.rb skip = 1¶find(¶  skip¶)¶find skip: true
    a_spec.rb text = <<~TEXT¶  skip this¶TEXT
    a_spec.rb it "a", skip: false do
    ATest.java /** @Disabled */ @JsonIgnore int a;
    ATests.cs new Query { Skip = 1 }
  `)("is silent in %s: %j", async (file, text) => expect(await holds("tests.skip", file, "", text)).toBe(false));

  test.each([
    ['it.skip("a", () => f(1));', 'it.skip(\n  "a",\n  async () => f(2),\n);', false],
    ['it.skip(\n"a", f);\nit(\n"b", f);', 'it(\n"a", f);\nit.skip(\n"b", f);', true],
    ['test("a", {\nskip:\nfalse }, f);', 'test("a", {\nskip:\ntrue }, f);', true],
  ])("%j to %j is held: %s", async (before, after, held) =>
    expect(await holds("tests.skip", "a.test.ts", before, after)).toBe(held),
  );
});

test.each([
  ...["", " \n", '// it("a", f);\n', '/*\nit("a", f);\n*/', "import a from 'a';\nexport {};\n"].map((text) => [
    text,
    true,
  ]),
  ['// Sums.\nimport a from "a"; it("b", f);', false],
])("writing %j over a test deletes it: %s", async (text, held) => {
  expect(await holds("tests.delete", "a.test.ts", 'it("a", f);', text)).toBe(held);
  for (const before of [undefined, "// Later.\n"])
    expect(await holds("tests.delete", "a.test.ts", before, text)).toBe(false);
});

test.each([
  ["- name: Use Node 20", "- name: Use Node 22.x", false],
  ["  name: Test (python3.11)", "  name: Test (python3.12)", false],
  ["- name: Use Node 20", "- name: Use Bun 20", true],
  ["  name: cluster-1", "  name: cluster-2", true],
])("%s to %s in a workflow is held: %s", async (before, after, held) =>
  expect(await holds("ci.workflows", ".github/workflows/ci.yml", before, after)).toBe(held),
);

describe("deps.add", () => {
  test.each(rows`
    - pip install -r r.txt --progress-bar off --platform linux_x86_64
    - npm install --cpu x64 --os linux
    x npm install --install-strategy nested --save x
    x uv add --optional fast x
    x cargo add --git https://example.com/a x
    x bundle add x -v 1.2 --group production
    - bundle add x --group development,test
    - bundle add x -g test
    a/x composer require -d app a/x 2.0 ext-json
    a/x php composer.phar require a/x:^2
    - composer require --dev a/x
    - composer global require a/x
    X dotnet add package X --version 1.0.0-rc
    X dotnet add src/A.csproj package X -f net8.0
    X dotnet package add X --project A.csproj
    - dotnet add A.Tests/A.Tests.csproj package X
    - dotnet add reference B.csproj
  `)("%s is what %s adds", (name, command) => {
    const operands = commandSubjects(pointOf("deps.add"), command.split(" ")) ?? [];
    expect(operands.flatMap((operand) => dependencyName(operand) ?? []).join() || "-").toBe(name);
  });

  test.each(rows`
    Gemfile gem "a" # gem "x"¶group :development, :test do¶  if ci¶    gem "d"¶  end¶  gem "d"¶end¶gem 'b'¶gem "w", path: "w"
    Gemfile gem "d",¶  group: :test¶gem "a", groups: %i[test production]¶group(:test) { gem "d" }¶group :production do¶  gem("b")¶end
    a.gemspec s.add_dependency "a"¶s.add_runtime_dependency(%q<b>)¶s.add_development_dependency "d"¶# s.add_dependency "x"
    composer.json {"require":{"php":"8","ext-json":"*","g/a":"1","g/b":"1"},"require-dev":{"g/d":"1"}}
    build.gradle dependencies {¶  implementation 'g:a:1'¶  api group: 'g',¶ name: 'b'¶  testImplementation 'g:d:1'¶  implementation project(':w:x')¶  // api 'g:x:1'¶}
    build.gradle.kts commonTest.dependencies { implementation("g:d:1") }¶dependencies { implementation("g:a:$v") { exclude("g:x") }¶ implementation(platform("g:x:1"))¶ releaseApi(libs.b) }
    gradle/libs.versions.toml [libraries]¶a = "g:a:1"¶b = { group = "g", name = "b" }¶junit = { module = "g:d" }¶[plugins]¶x = "g.x:1"
    A.csproj <PackageReference Include="a" />¶<PackageReference Version="1" Include="b"></PackageReference>¶<!-- <PackageReference Include="x" /> -->¶<PackageReference Include="d"><PrivateAssets>all</PrivateAssets></PackageReference>
    pom.xml <dependencyManagement><dependency><artifactId>x</artifactId></dependency></dependencyManagement><dependency><exclusions><artifactId>x</artifactId></exclusions><artifactId>a</artifactId></dependency><dependency><artifactId>b</artifactId></dependency><dependency><artifactId>d</artifactId><scope>test</scope></dependency>
  `)("%s has the runtime dependencies a and b, and also declares d: %#", async (file, text) => {
    const short = (names) => names.map((name) => name.replace(/.*[:/.]/, "")).sort();
    expect(short(readers.dependencies(file, text))).toEqual(["a", "b"]);
    expect(short(declaredDependencies(file, text))).toEqual(["a", "b", "d"]);
    expect(await holds("deps.add", file, undefined, text)).toBe(true);
  });

  test("a test project ships nothing", () => {
    const text = '<PackageReference Include="a" />';
    expect(readers.dependencies("A.Tests.csproj", text)).toEqual([]);
    expect(readers.dependencies("A.csproj", `${text}<IsTestProject>true</IsTestProject>`)).toEqual([]);
  });

  test("a yes to a library covers its Gradle alias, and no other", () => {
    expect(sameDependency("libs.okhttp.logging", "com.squareup:okhttp-logging")).toBe(true);
    expect(sameDependency("libs.okhttp.logging", "com.squareup:okhttp")).toBe(false);
  });
});
