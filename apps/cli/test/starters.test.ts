import { historyOf } from "@askfirst/install";
import { pointsSchema } from "@askfirst/points";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const EVERYWHERE = ["git.force-push", "git.no-verify", "secrets.commit", "generated.edit", "release.publish"];
const idsIn = (repo) =>
  JSON.parse(repo.read(POINTS))
    .points.map(({ use }) => use)
    .slice(0, -EVERYWHERE.length);
const manifest = (dependencies) => ({ description: "café ☕", dependencies });

function withHistory() {
  const repo = scratchRepository({ "package.json": manifest({ a: "1" }), "a.test.js": "a();\n", CODEOWNERS: "* @a\n" });
  const steps = [
    () => repo.put("package.json", manifest({ a: "2" })),
    () => repo.put("package.json", manifest({ a: "2", b: "1", c: "1" })),
    () => repo.git("mv", "a.test.js", "b é.test.js"),
    () => repo.put("CODEOWNERS", "*   @a\n"),
    () => repo.put("c.test.js", "it.skip('waits', () => {});\n"),
    () => repo.git("rm", "b é.test.js"),
  ];
  for (const step of steps) {
    step();
    repo.commit();
  }
  return repo;
}

test("init counts the risky commits, and not bumps, moves, layout, merges or the root", () => {
  const repo = withHistory();
  repo.git("switch", "-c", "side");
  repo.put("CODEOWNERS", "* @b\n");
  repo.commit();
  repo.git("switch", "main");
  repo.git("merge", "--no-ff", "-m", "Merge", "side");
  const { stdout } = repo.askfirst("init", "--yes");
  expect(idsIn(repo)).toEqual(["deps.add", "tests.delete", "tests.skip", "ci.codeowners"]);
  expect(JSON.parse(repo.read(POINTS)).points.slice(4)).toEqual(EVERYWHERE.map((use) => ({ use })));
  for (const id of idsIn(repo)) expect(stdout).toMatch(new RegExp(`${id} .* 1 of 7 commits`));
  expect(repo.askfirst("doctor").status).toBe(0);
});

test("a shallow boundary is not counted", async () => {
  const repo = withHistory();
  repo.git("clone", "--depth=3", `file://${repo.root}`, "shallow");
  const { stdout } = repo.askfirst("init", "--yes", "shallow");
  expect(stdout).toMatch(/deps\.add .* 0 of 2 commits/);
});

test("a file too large to read makes the count a lower bound", async () => {
  const repo = scratchRepository();
  repo.put("big.txt", "x\n".repeat(600_000));
  repo.commit();
  const { points } = pointsSchema.parse({ points: [{ id: "a.b", asks: "?", gate_globs: ["*.txt"] }] });
  expect(await historyOf(repo.root, points)).toEqual([{ unit: "commit", held: 0, of: 1, partial: true }]);
});

test("untracked files count and ignored ones do not; doctor falls back to a scratch repository", () => {
  const repo = scratchRepository({ ".gitignore": "CODEOWNERS\n" });
  repo.put("package.json", {});
  repo.put("CODEOWNERS", "* @a\n");
  expect(repo.askfirst("init", "--yes").stdout).toMatch(/deps\.add .* -\n[\s\S]*not counted: no past commits/);
  expect(idsIn(repo)).toEqual(["deps.add"]);
  expect(repo.askfirst("doctor")).toMatchObject({ status: 0, stdout: expect.stringContaining("scratch repository") });
});

test("--preset goes into a new points file, and never into one that exists", () => {
  const fresh = scratchRepository();
  expect(fresh.askfirst("init", "--yes", "--preset", "other").status).toBe(2);
  expect(fresh.askfirst("init", "--yes", "--preset", "adoption").status).toBe(0);
  expect(idsIn(fresh).length).toBeGreaterThan(9);
  const repo = scratchRepository({ "package.json": {}, [POINTS]: '{"points":[]}' });
  expect(repo.askfirst("init", "--yes", "--preset", "adoption").stderr).toContain("points add --preset adoption");
  expect(repo.read(POINTS)).toBe('{"points":[]}');
});

test("explain words a content gate as points list does", () => {
  const point = {
    id: "deps",
    asks: "Which?",
    gate_globs: ["package.json"],
    gate_content: { of: "dependencies", adds: "." },
  };
  const repo = scratchRepository({ "askfirst.json": { ask: {} }, [POINTS]: { points: [point] } });
  expect(repo.askfirst("explain", "package.json").stdout).toContain(
    "It asks only when the change adds a runtime dependency.",
  );
});
