// @module-tag slow
import { askfirst, installed, POINTS, putFiles } from "@askfirst/test-kit";
import { expect, test } from "vitest";

test("check and doctor name a gated tool that is not wired, and update and points add wire it", () => {
  const repository = installed({ "askfirst.json": { ask: {} }, [POINTS]: { points: [] } });
  const said = (...args) => askfirst(repository, args).stdout;
  const fetching = { id: "web.fetch", kind: "approval", asks: "Fetch it?", gate_tools: ["WebFetch"] };
  putFiles(repository.root, { [POINTS]: { points: [fetching] } });
  expect(said("check")).toContain("need the hook to see WebFetch");
  expect(said("doctor")).toContain("is missing for WebFetch");
  said("update");
  expect(said("points", "add", "secrets.read")).toContain(".claude/settings.json");
  expect(said("check")).not.toContain("need the hook");
  expect(said("doctor")).toContain("runs the hook on every event that it needs");
  expect(said("explain", "--tool", "WebFetch")).toMatch(/is refused.*\[web\.fetch\]/s);
  expect(said("explain", "--tool", "Read", ".env")).toMatch(/is refused.*\[secrets\.read\]/s);
  expect(said("explain", "--tool", "Read", "README.md")).toBe("A call of Read passes.\n");
});
