import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkBundle, doctor, install, uninstall, update } from "@askfirst/install";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";

const bundle = fileURLToPath(new URL("../../../apps/hook/dist", import.meta.url));

test("a program installs, examines, repairs and removes the hook, and nothing is printed", async () => {
  const repo = scratchRepository({ "package.json": {} });
  const target = { dir: repo.root, bundle };
  const printed = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write"));
  onTestFinished(() => void vi.restoreAllMocks());

  await expect(update(target)).rejects.toMatchObject({ exitCode: 1 });
  await expect(install({ ...target, hosts: ["emacs"] })).rejects.toMatchObject({ exitCode: 2 });
  await expect(install({ ...target, choose: () => Promise.reject(new Error("Cancelled")) })).rejects.toThrow();
  expect(repo.git("status", "--porcelain")).toBe("");

  const { changes, points } = await install({ ...target, hosts: ["claude", "gemini"] });
  expect(changes.map(({ file }) => file)).toEqual(expect.arrayContaining([".askfirst/", ".gemini/settings.json"]));
  expect(points.map(({ id }) => id)).toContain("deps.add");
  const { checks } = await doctor(target);
  expect(checks.filter(({ check }) => check === "probe").map(({ status }) => status)).toEqual(Array(4).fill("ok"));

  rmSync(repo.path(".askfirst/hook.cjs"));
  expect((await update({ ...target, dryRun: true })).changes).toMatchObject([{ file: ".askfirst/" }]);
  expect(await checkBundle(target)).toMatchObject([{ severity: "error", file: ".askfirst/hook.cjs" }]);
  await update(target);
  expect(await checkBundle(target)).toEqual([]);

  expect((await uninstall({ ...target, hosts: ["gemini"] })).hosts.staying).toEqual(["Claude Code"]);
  expect((await uninstall(target)).kept).toContain("askfirst.json");
  expect((await doctor(target)).ok).toBe(false);
  for (const write of printed) expect(write).not.toHaveBeenCalled();
});
