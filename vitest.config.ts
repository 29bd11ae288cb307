import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const testsIn = (group: string, ...folders: string[]) =>
  readdirSync(here(group))
    .flatMap((name) => folders.map((folder) => `${group}/${name}/${folder}`))
    .filter((folder) => existsSync(here(folder)))
    .flatMap((folder) => readdirSync(here(folder), { recursive: true }).map((file) => join(folder, `${file}`)))
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => file.replaceAll("\\", "/"));

const unit = [...testsIn("packages", "src", "test"), ...testsIn("apps", "src")];
// Unit tests share their loaded modules, which a file that replaces one cannot do.
const mocking = unit.filter((file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(here(file), "utf8")));
const CROWDING = "apps/*/test/**/parallel.test.ts";

/** How every suite finds what it imports by name. Packages come as source, so a unit test needs no build. */
export const fromSource = {
  ssr: { resolve: { conditions: ["@askfirst/source", "node"] } },
  // The kit depends on packages that it tests. If they listed it in turn, turbo would see a cycle.
  resolve: {
    alias: {
      "@askfirst/test-kit/conversations": here("test-kit/src/conversations.ts"),
      "@askfirst/test-kit/github": here("test-kit/src/github.ts"),
      "@askfirst/test-kit/pull-request": here("test-kit/src/pull-request.ts"),
      "@askfirst/test-kit": here("test-kit/src/index.ts"),
    },
  },
};

export default defineConfig({
  ...fromSource,
  test: {
    setupFiles: ["vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: availableParallelism(),
    unstubEnvs: true,
    tags: [
      { name: "built", description: "Reads or runs something in a dist folder." },
      { name: "slow", description: "A test that takes about a second, or a file that takes several." },
    ],
    projects: [
      { extends: true, test: { name: "unit", include: unit, exclude: mocking, isolate: false } },
      { extends: true, test: { name: "unit-mocking", include: mocking } },
      {
        extends: true,
        test: {
          name: "programs",
          include: ["apps/*/test/**/*.test.ts", "e2e/{claude-code,manual,release}/*.test.ts"],
          exclude: [CROWDING],
        },
      },
      // These fill the machine with processes, so they run last and alone, where they make no other test time out.
      { extends: true, test: { name: "crowding", include: [CROWDING], maxWorkers: 1, sequence: { groupOrder: 1 } } },
    ],
  },
});
