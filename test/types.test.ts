// Runs the type tests: test-d/public/ and the examples' tests through tsd, and the rest through the other compilers.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import tsd, { formatter } from "tsd";
import { describe, expect, test } from "vitest";
import { project } from "./compiler/projects.js";
import { commandOf, ROOT } from "./support/workspace.mjs";

/** Each line of compilers runs once with `strict` and once without. 5.9 is the compiler that tsd brings. */
const MODES = [
  { version: "5.4", strict: true },
  { version: "6.0", strict: false },
  { version: "7.0", strict: false },
  { version: "7.1", strict: true },
];

/** What a broken engine gives most often, against each kind of value that a test expects. */
const PLANTED = ["any", "never"].flatMap((wrong) => [
  ...['"won"', "3", "undefined", '"a1" | "b1"', '["F10"]', '{ cell: "a1" }'].map((wanted) => [wrong, wanted]),
  [`[${wrong}]`, '["F10"]'],
  [`{ cell: ${wrong} }`, '{ cell: "a1" }'],
  [`{ hint: [{ cell: ${wrong} }] }`, '{ hint: [{ cell: "a1" }] }'],
]);
PLANTED.push(["any", "never"], ["string", '"won"'], ['"a1"', '"a1" | "b1"']);

/** A folder whose planted.ts has a line of imports, and then one wrong assertion a line. */
function plant(imports, assertion) {
  const folder = project();
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "planted.ts"), [imports, ...PLANTED.map(assertion)].join("\n"));
  writeFileSync(join(folder, "package.json"), "{}");
  const config = { extends: join(ROOT, "test-d/tsconfig.json"), include: ["planted.ts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  return folder;
}

const passing = (failedLines) => PLANTED.filter((_, index) => !failedLines.includes(index + 2));

describe.each(MODES)("TypeScript $version, strict: $strict", ({ version, strict }) => {
  const [command, ...args] = commandOf(version, "tsc");
  const tsc = (cwd) => spawnSync(command, [...args, "--strict", `${strict}`], { cwd, encoding: "utf8" });

  test("every assertion holds", () => {
    const { stdout, status } = tsc(join(ROOT, "test-d"));
    expect([stdout, status]).toEqual(["", 0]);
  });

  test("a planted any or never fails", () => {
    const { stdout } = tsc(
      plant(
        'import { expectTypeOf } from "expect-type";',
        ([actual, wanted]) => `expectTypeOf<${actual}>().toEqualTypeOf<${wanted}>();`,
      ),
    );
    const failed = [...stdout.matchAll(/^planted\.ts\((\d+),/gm)].map(([, line]) => Number(line));
    expect(failed).not.toContain(1);
    expect(passing(failed)).toEqual([]);
  });
});

describe("tsd", () => {
  test("every assertion on the public types and the examples holds", async () => {
    const testFiles = ["test-d/public/**/*.test-d.ts", "examples/**/*.test-d.ts"];
    expect(formatter(await tsd({ cwd: ROOT, testFiles }))).toBe("");
  });

  test("a copy of the example runs with no settings, and fails on a changed move", () => {
    const cwd = project();
    cpSync(join(ROOT, "examples/tsd"), cwd, { recursive: true });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/typesweeper"), "junction");
    symlinkSync(join(ROOT, "node_modules/tsd"), join(cwd, "node_modules/tsd"), "junction");
    const file = join(cwd, "index.test-d.ts");
    writeFileSync(file, readFileSync(file, "utf8").replace('"d1 a3"', '"d1 a2"'));

    const { status, stderr } = spawnSync(process.execPath, ["node_modules/tsd/dist/cli.js"], { cwd, encoding: "utf8" });
    expect(status).toBe(1);
    expect(stderr).toMatch(/"playing".*"won".*\b1 error\b/s);
  });

  test("a planted any or never fails", async () => {
    const cwd = plant(
      'import { expectType } from "tsd"; declare function value<Type>(): Type;',
      ([actual, wanted]) => `expectType<${wanted}>(value<${actual}>());`,
    );
    const found = await tsd({ cwd, typingsFile: "planted.ts", testFiles: ["planted.ts"] });
    expect(passing(found.map(({ line }) => line))).toEqual([]);
  });
});
