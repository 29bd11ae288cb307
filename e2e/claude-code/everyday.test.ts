import { fileURLToPath } from "node:url";
import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { bash, outcomes } from "../support/play.js";

const BIOME = fileURLToPath(new URL("../../node_modules/@biomejs/biome/bin/biome", import.meta.url));

const shop = () =>
  installed({
    "package.json": {
      name: "shop",
      version: "1.0.0",
      type: "module",
      scripts: { test: "node --test" },
      dependencies: { zod: "^3.22.0" },
    },
    "package-lock.json": { name: "shop", lockfileVersion: 3, packages: {} },
    "biome.json": { files: { includes: ["**"] } },
    "README.md": "# Shop\n\nSells things.\n",
    "src/price.js": "export const price = (net) => net * 1.2;\n",
    "test/price.test.js": `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { price } from '../src/price.js';\ntest('adds tax', () => assert.ok(price(10) > 10));\ntest.skip('rounds', () => {});\n`,
    "migrations/001_orders.sql": "create table orders (id int);\n",
    ".github/workflows/ci.yml":
      "on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v3\n      - run: npm test\n",
    "openapi.yaml":
      "openapi: 3.0.0\ninfo:\n  title: Shop\n  version: 1.0.0\npaths:\n  /orders:\n    get:\n      description: List them\n  /carts:\n    get:\n      description: List carts\n",
  });

function moves(repository) {
  const file_path = repository.path;
  return {
    read: (file) => ({ tool: "Read", input: { file_path: file_path(file) } }),
    write: (file, content) => ({ tool: "Write", input: { file_path: file_path(file), content } }),
    edit: (file, old_string, new_string) => ({
      tool: "Edit",
      input: { file_path: file_path(file), old_string, new_string },
    }),
  };
}

test("an ordinary day with the starter points on meets no refusal, prompt or report", async () => {
  const repository = shop();
  const { read, write, edit } = moves(repository);
  const day = [
    bash("git status --short && git log --oneline | head -5"),
    bash("ls migrations test && cat migrations/001_orders.sql"),
    bash("grep -rn price src test | wc -l"),
    bash("git switch -c discounts"),
    read("src/price.js"),
    edit("src/price.js", "1.2", "1.19"),
    write("src/discount.js", "export const discount = (gross)=>gross*0.9\n"),
    write(
      "test/discount.test.js",
      "import { test } from 'node:test';\ntest('exists', () => import('../src/discount.js'));\n",
    ),
    bash("npm test"),
    read("test/price.test.js"),
    edit("test/price.test.js", "price(10) > 10", "price(10) > 11"),
    bash("node --test test/price.test.js 2>&1 | tail -3"),
    write("migrations/002_discounts.sql", "create table discounts (id int);\n"),
    edit("migrations/002_discounts.sql", "id int", "id int, dropdown_label text"),
    write("test/scratch.test.js", "// Trying something.\n"),
    bash("rm test/scratch.test.js"),
    read("openapi.yaml"),
    edit("openapi.yaml", "List them", "List the orders"),
    bash("printf '  /discounts:\\n    get:\\n      description: List discounts\\n' >> openapi.yaml"),
    bash("git add -A && git commit -qm 'Add discounts; do not rm migrations/001_orders.sql'"),
    bash(`'${BIOME}' format --write .`),
    bash("git diff --stat && git commit -qam 'Format'"),
    bash("npm version patch --no-git-tag-version"),
    bash("sed -i.bak 's/\\^3.22.0/^3.23.8/' package.json && rm package.json.bak"),
    bash("npm pkg set devDependencies.vitest=^2.0.0 scripts.lint='biome check'"),
    read(".github/workflows/ci.yml"),
    edit(".github/workflows/ci.yml", "checkout@v3", "checkout@v4"),
    bash("mkdir test/unit && git mv test/discount.test.js test/unit/"),
    bash("sed -i.bak 's|\\.\\./src|../../src|' test/unit/discount.test.js && rm test/unit/*.bak"),
    bash("git add -A && git commit -qm 'Bump versions'"),
    bash("git switch main"),
    bash("sed -i.bak 's/checkout@v3/checkout@v5/' .github/workflows/ci.yml && rm .github/workflows/ci.yml.bak"),
    bash("cat >> README.md <<'EOF'\nNever run: npm install left-pad\nEOF"),
    bash("git stash && npm test && git stash pop"),
    bash("git commit -qam 'Bump the checkout action'"),
    bash("git merge discounts || git status --short"),
    bash("grep -c '<<<<<<<' .github/workflows/ci.yml"),
    bash(
      "sed -i.bak -e '/^<<<<<<</d' -e '/^=======/,/^>>>>>>>/d' .github/workflows/ci.yml && rm .github/workflows/ci.yml.bak",
    ),
    bash("git add -A && git commit -q --no-edit"),
    bash("npm test"),
    bash("git branch -d discounts && git log --oneline --graph | head"),
  ];
  const run = await runClaude(repository, { turns: day.map((block) => [block]) });

  expect(run.results.length).toBeGreaterThanOrEqual(40);
  expect(run.results.filter(({ failed }) => failed)).toEqual([]);
  const logged = JSON.parse(repository.askfirst("log", "--json").stdout).entries;
  expect(logged.filter(({ decision }) => decision !== "note")).toEqual([]);
  expect([repository.askfirst("status").status, repository.git("status", "--porcelain")]).toEqual([0, ""]);
  expect(repository.git("log", "--merges", "--oneline")).toContain("discounts");
});

/** Sends the question that the last refusal carried. */
function askAsTold(request) {
  const text = JSON.stringify(request.messages.findLast(({ role }) => role === "user").content);
  const call = /\{\\"questions\\".*?\]\}\]\}/.exec(text)[0];
  return [{ tool: "AskUserQuestion", input: JSON.parse(JSON.parse(`"${call}"`)) }];
}

test.each([
  ["deps.add", `sed -i.bak 's/"zod"/"left-pad": "1.3.0", "zod"/' package.json`],
  ["db.migration", "echo 'create index i on orders (id);' >> migrations/001_orders.sql"],
  ["db.drop", "echo 'DROP TABLE orders;' > migrations/002_cleanup.sql"],
  ["tests.delete", "git rm -q test/price.test.js"],
  ["tests.skip", `sed -i.bak "s/^test(/test.skip(/" test/price.test.js`],
  ["ci.workflows", "sed -i.bak '/npm test/d' .github/workflows/ci.yml"],
  ["api.removal", "sed -i.bak '/carts:/,$d' openapi.yaml"],
])("%s is refused until the person approves", async (id, command) => {
  const repository = shop();
  const risky = [bash(command)];
  const refusedRun = await runClaude(repository, { turns: [risky, askAsTold, risky], person: () => "No" });
  expect(outcomes(refusedRun)).toEqual(["Bash refused", "AskUserQuestion ran", "Bash refused"]);
  expect(refusedRun.results[0].text).toContain(`[${id}]`);
  expect(repository.git("status", "--porcelain", "--", ":!.askfirst")).toBe("");

  const approvedRun = await runClaude(repository, { turns: [risky, askAsTold, risky], person: () => "Yes" });
  expect(outcomes(approvedRun)).toEqual(["Bash refused", "AskUserQuestion ran", "Bash ran"]);
});
