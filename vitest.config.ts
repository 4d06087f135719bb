import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/editor/**"],
    // By default vitest keeps a core for itself, which on two cores runs one file at a time.
    maxWorkers: "100%",
    // Most tests start a real compiler. The time-out only ends a hang; speed belongs to the benchmark.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
