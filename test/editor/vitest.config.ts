import { defineConfig } from "vitest/config";

export default defineConfig({
  // Each step builds on the last, so the first failure ends the run.
  test: {
    include: ["test/editor/*.test.ts"],
    bail: 1,
    reporters: "verbose",
    testTimeout: 1_800_000,
    hookTimeout: 300_000,
  },
});
