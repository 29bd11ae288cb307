// What has to work wherever askfirst was installed from.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { rehearse } from "@askfirst/hooks/testing";
import { emptyEnvironment, scratchRepository } from "@askfirst/test-kit";
import { expect, onTestFinished } from "vitest";
import { ROOT, readJson, run, VERSION } from "./support.js";

export const binOf = (project: string) => join(project, "node_modules/.bin/askfirst");

/** Installs the hook, and has it refuse a write and pass another. */
export function expectInitAndDoctor(askfirst: string[], env: NodeJS.ProcessEnv = emptyEnvironment()): void {
  const repository = scratchRepository({ "package.json": { name: "shop" } });
  run(repository.root, [...askfirst, "init", "--yes"], env);
  expect(repository.read(".claude/settings.json")).toContain(".askfirst/hook.cjs");
  expect(repository.read(".askfirst/lib/NOTICES.txt")).toContain("== unbash ");
  const report = run(repository.root, [...askfirst, "doctor"], env);
  expect(report).toContain("The hook refused a gated write");
  expect(report).toContain(`${VERSION} is installed, and ${VERSION} is available`);
}

/** Every way to install gives the same hook, or `check` would fail on a teammate's install. */
export function expectTheRelease(program: string): void {
  const { root, read } = scratchRepository();
  const askfirst = (...args: string[]) => run(root, [program, ...args], emptyEnvironment());
  expect(askfirst("--version").trim()).toBe(VERSION);
  askfirst("init", "--yes");
  expect(JSON.parse(read(".askfirst/bundle.json"))).toEqual(readJson(ROOT, "apps/hook/dist/bundle.json"));
  expect(
    JSON.parse(askfirst("check", "--json")).findings.filter(({ rule }: { rule: string }) => rule === "bundle"),
  ).toEqual([]);
}

export async function expectCustomHook(project: string): Promise<void> {
  const script = join(project, "custom-hook.mjs");
  copyFileSync(new URL("custom-hook.mjs", import.meta.url), script);
  const session = rehearse({ script });
  onTestFinished(session.dispose);

  // The reason tells the guard's own refusal from that of a hook that could not load a part.
  const refusal = { decision: "deny", text: expect.stringContaining("Questions so far: 0.") };
  expect(await session.write("migrations/1.sql")).toMatchObject(refusal);
  expect(await session.shell("echo drop > migrations/1.sql")).toMatchObject(refusal);
  expect((await session.write("src/orders.js")).decision).toBe("pass");
  await session.ask("May I change the migrations?", ["Approve", "Reject"], "Approve");
  expect((await session.write("migrations/1.sql")).decision).toBe("pass");
}
