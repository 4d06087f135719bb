// Runs test-d/ through tsd, and test-d/ and examples/ through each compiler, against the built declarations.
import { spawnSync } from "node:child_process";
import tsd, { formatter } from "tsd";
import { expect, test } from "vitest";
import { commandOf, ROOT } from "../bench/workspace.mjs";

test("tsd", async () => {
  expect(
    formatter(await tsd({ cwd: ROOT, typingsFile: "dist/index.d.ts", testFiles: ["test-d/**/*.test-d.ts"] })),
  ).toBe("");
});

test.each(["5.4", "5.9", "6.0", "7.1"])("TypeScript %s, checking the declarations too", (version) => {
  const [command, ...args] = commandOf(version, "tsc");
  const { stdout, status } = spawnSync(command, [...args, "-p", "test-d"], { cwd: ROOT, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
