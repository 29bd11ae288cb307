import { defineConfig } from "vitest/config";
import suite from "../../../vitest.config.js";

// npm builds askfirst anew for each install from git, which takes too long for the main suite.
export default defineConfig({
  ...suite,
  test: { include: ["e2e/release/git/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
