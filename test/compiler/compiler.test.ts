import childProcess from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { type Compiler, loadCompiler, Opaque } from "../../src/compiler/index.js";
import { project } from "./projects.js";

describe.each([
  ["typescript-5.4", "5.4"],
  ["typescript-6.0", "6.0"],
  ["typescript-7.0", "7.0"],
  ["typescript", "7.1"],
])("%s", (name, version) => {
  const folder = project(name);
  const path = join(folder, "a.ts");
  let compiler: Compiler;
  beforeAll(async () => {
    compiler = await loadCompiler(folder);
  });
  afterAll(() => compiler.close());

  test("is the folder's own compiler", () => {
    expect(compiler.version.slice(0, 3)).toBe(version);
  });

  test("evaluates a type to a value and to text", () => {
    const text =
      'type A = { a: [Uppercase<"x">, -1, true, false, null, undefined, "💣"]; b: string[] }; type B = [1, A["a"][0]]';
    compiler.open([{ path, text }], (program) => {
      const a = ["X", -1, true, false, null, undefined, "💣"];
      expect(program.value(path, "A")).toStrictEqual({ a, b: new Opaque("string[]") });
      expect(program.text(path, "B")).toBe('[1, "X"]');
      expect(() => program.value(path, "C")).toThrow("no type named C");
    });
  });

  test("reports errors with their place, syntax first", () => {
    const errors = (text: string) => compiler.open([{ path, text }], (program) => program.diagnostics(path));
    expect(errors("// é💣\ntype A = Missing;")).toEqual([
      { code: 2304, message: "Cannot find name 'Missing'.", line: 2, column: 10 },
    ]);
    const [{ message }] = errors("declare const a: { b: { c: 1 } }; const d: { b: { c: 2 } } = a;");
    expect(message).toMatch(/^Type .*\n {2}The types .*\n {4}Type '1'/);
    expect(errors("type A = Missing; type B = ;").map(({ code }) => code)).toEqual([1110]);
  });

  test("finds typesweeper where it is not installed, and files that exist only in memory", () => {
    const other = { path: join(folder, "nowhere/b.ts"), text: 'export type { Bit } from "typesweeper";' };
    const text = 'import type { Bit } from "./nowhere/b.js"; type A = Exclude<Bit, "0">;';
    expect(compiler.open([{ path, text }, other], (program) => program.value(path, "A"))).toBe("1");
  });

  test("sees a file on disk as it is now", () => {
    for (const value of [1, 2]) {
      writeFileSync(path, `type A = ${value};`);
      expect(compiler.open([{ path }], (program) => program.value(path, "A"))).toBe(value);
    }
  });

  test("outlines aliases, with spans in UTF-16 units", () => {
    const text = 'import type { X as Y } from "x"; /* é💣 */ type A = Y<[ "💣", `b`], 1>; type G<T> = T;';
    const at = (part: string) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
    const items = [
      { kind: "string", value: "💣", ...at('"💣"') },
      { kind: "string", value: "b", ...at("`b`") },
    ];
    expect(compiler.open([{ path, text }], (program) => program.outline(path))).toMatchObject([
      { name: "A", type: { name: "X", typeArguments: [{ items }, { kind: "other", ...at("1") }] } },
    ]);
  });
});

test("7.0's process is ended by a signal that it cannot answer with a complaint", async () => {
  const spawn = vi.spyOn(childProcess, "spawn");
  syncBuiltinESMExports();
  try {
    const compiler = await loadCompiler(project("typescript-7.0"));
    const child = spawn.mock.results[0].value;
    compiler.close();
    await vi.waitUntil(() => child.signalCode !== null || child.exitCode !== null, { timeout: 30_000 });
    expect(child.signalCode).toBe("SIGKILL");
  } finally {
    spawn.mockRestore();
    syncBuiltinESMExports();
  }
});

test.each([
  ["5.3.3", "is too old"],
  ["7.0.0-dev.20250801.1", "is too early a prerelease"],
])("TypeScript %s gets a message", async (version, fault) => {
  const home = join(project(), "node_modules/typescript");
  mkdirSync(home, { recursive: true });
  writeFileSync(
    join(home, "package.json"),
    JSON.stringify({ name: "typescript", version, exports: { "./package.json": "./package.json" } }),
  );
  await expect(loadCompiler(join(home, "../.."))).rejects.toThrow(`TypeScript ${version} ${fault}`);
});

test.each([
  ["bun", "under Bun. Run this command with Node, or add typescript@6"],
  ["deno", "under Deno"],
  ["other", "did not start: no pipe\nInstall it again"],
])("where the native compiler cannot start (%s), the message says what to do", async (runtime, advice) => {
  const spawn = vi.spyOn(childProcess, "spawn").mockImplementation(() => {
    throw new Error("no pipe");
  });
  process.versions[runtime] = "1";
  try {
    await expect(loadCompiler(project("typescript"))).rejects.toThrow(advice);
  } finally {
    delete process.versions[runtime];
    spawn.mockRestore();
  }
});
