import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import packages by name and get their source, so a unit test needs no build.
  ssr: { resolve: { conditions: ["@askfirst/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "e2e/claude-code/*.test.ts", "e2e/release/*.test.ts"],
    setupFiles: ["vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
