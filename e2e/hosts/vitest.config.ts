import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { fromSource } from "../../vitest.config.js";

export default defineConfig({
  ...fromSource,
  test: {
    root: fileURLToPath(new URL(".", import.meta.url)),
    include: ["*.test.ts"],
    testTimeout: 600_000,
    fileParallelism: false,
  },
});
