import { defineConfig } from "vitest/config";

export default defineConfig({
  // Most tests start a real compiler. The time-out only ends a hang; speed belongs to the benchmark.
  test: { include: ["test/**/*.test.ts"], exclude: ["test/editor/**"], testTimeout: 600_000, hookTimeout: 600_000 },
});
