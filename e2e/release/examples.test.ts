import { rmSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { install, ROOT, run, suiteFolder } from "./support.js";

const tarballs = suiteFolder();
const CLI = [process.execPath, join(ROOT, "apps/cli/dist/askfirst.cjs")];

const packed = (example) =>
  join(
    tarballs,
    run(join(ROOT, "examples", example), ["npm", "pack", "--silent", "--pack-destination", tarballs]).trim(),
  );

test("the example plugin and policy install from tarballs, and hold with no node_modules", async () => {
  const s = scratch({
    "askfirst.json": { extends: ["askfirst-team-policy"], plugins: ["askfirst-house-rules"] },
    ".gitignore": "node_modules\n",
    "README.md": "# Shop\n",
  });
  install(s.root, ["--offline", packed("plugin"), packed("policy")]);
  run(s.root, [...CLI, "init", "--yes"], s.env);
  s.commit();
  rmSync(join(s.root, "node_modules"), { recursive: true });

  expect((await s.write("src/a.ts", "// TODO\n")).text).toContain("src/a.ts would gain a TODO.");
  expect((await s.write("LICENSE")).text).toContain("[house.licence]");
  expect((await s.shell("kubectl delete pod web")).text).toContain("[team.deploy]");
  expect((await s.write("src/a.ts")).decision).toBe("pass");
  expect(run(s.root, [...CLI, "check"], s.env)).toContain("0 errors, 0 warnings");
  s.put({ "README.md": "Shop\n" });
  expect(() => run(s.root, [...CLI, "check"], s.env)).toThrow(/README\.md:1: error: It has no title/);
});
