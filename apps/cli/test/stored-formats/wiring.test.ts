import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { askfirst } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { thaw } from "./thaw.js";

describe.each([
  {
    sample: "first-release",
    hosts: ["claude-code"],
    theirs: { ".claude/settings.json": '{\n  "hooks": {}\n}\n', "biome.json": "{}\n", ".prettierignore": "dist\n" },
  },
  { sample: "other-hosts", hosts: ["pi", "codex", "gemini"], theirs: { ".gemini/settings.json": "{}\n" } },
])("the installation in $sample", ({ sample, hosts, theirs }) => {
  function doctor(s) {
    const { checks } = JSON.parse(askfirst(s, ["doctor", "--json"]).stdout);
    expect([...new Set(checks.flatMap(({ host, status }) => (status === "ok" && host) || []))]).toEqual(hosts);
    return checks.filter(({ status }) => status === "fail");
  }

  test("runs today's bundle through its wiring as it is", () => {
    const s = thaw(sample);
    rmSync(join(s.root, ".askfirst/lib"), { recursive: true, force: true });
    cpSync(new URL("../../dist/hook", import.meta.url), join(s.root, ".askfirst"), { recursive: true });
    expect(doctor(s)).toEqual([]);
  });

  test("is brought up to date in one run", () => {
    const s = thaw(sample);
    expect(askfirst(s, ["update"])).toMatchObject({ status: 0, stderr: "" });
    expect(doctor(s)).toEqual([]);
    expect(askfirst(s, ["update"]).stdout).toContain("is up to date");
  });

  test("is removed with its skill, and the user's files are as they were", () => {
    const s = thaw(sample);
    expect(askfirst(s, ["uninstall"])).toMatchObject({ status: 0, stderr: "" });
    s.commit();
    const isRecord = (file) => /answers\/|points\.json|^\.workflow\//.test(file);
    const left = s
      .git("ls-files", ".*", "biome.json")
      .trim()
      .split("\n")
      .filter((file) => !isRecord(file));
    expect(Object.fromEntries(left.map((file) => [file, s.read(file)]))).toEqual(theirs);
  });
});
