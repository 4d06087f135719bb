// Every example in the README, the docs and the doc comments is compiled. A `//=>` line is the value of the type above
// it, and a "ts hover" block is the real hover on a type in the block before.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import tsd from "tsd";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { liveSettings, settingsText } from "../src/cli/vscode/settings.js";
import { openEditor } from "./support/editor.mjs";
import { ROOT, Workspace } from "./support/workspace.mjs";

const read = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");
const under = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const pages = ["README.md", ...under("docs", ".md")];
const texts = [
  ...pages.map((path) => [path, read(path)]),
  ...under("src", ".ts").map((path) => [path, read(path).replace(/^ \* ?/gm, "")]),
];

const examples = texts.flatMap(([path, text]) => {
  const blocks = [...text.matchAll(/^```ts( hover)?\n(.*?)^```$/gms)];
  return blocks.flatMap(([, isHover, code], i) =>
    isHover ? [] : [{ path, code, hover: blocks[i + 1]?.[1] && blocks[i + 1][2].trim() }],
  );
});

const workspace = new Workspace();
afterAll(() => workspace.close());

const SAME = "type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;";

test("there are examples, claims and hovers to check", () => {
  expect(examples.length).toBeGreaterThan(25);
  expect(examples.filter(({ code }) => code.includes("//=>")).length).toBeGreaterThan(20);
  expect(examples.filter(({ hover }) => hover).length).toBeGreaterThan(2);
});

describe("an example", () => {
  const claimsIn = (code) => [...code.matchAll(/^(?:export )?type (\w+) = .*\n\/\/=> (.*)$/gm)];
  const files = examples.map(({ path, code }, index) => {
    const checks = claimsIn(code).map(([, name, type]) => `export const is${name}: Same<${name}, ${type}> = true;`);
    const text = [code, SAME, "declare const console: { log(...values: unknown[]): void };", ...checks].join("\n");
    return { path, code, text, name: `example-${index}.ts`, isForTsd: code.includes('from "tsd"') };
  });

  // Each is a module of its own, and one run of the compiler checks them all. So does one of tsd, for its own.
  let errors: string[];
  beforeAll(async () => {
    const cwd = workspace.folder;
    for (const name of ["tsd", "expect-type"]) {
      symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name), "junction");
    }
    for (const { name, text } of files) writeFileSync(join(cwd, name), text);
    const imports = files.filter(({ isForTsd }) => !isForTsd).map(({ name }) => `import "./${name.slice(0, -2)}js";`);
    errors = workspace.check("7.1", imports.join("\n")).errors;

    const testFiles = files.filter(({ isForTsd }) => isForTsd).map(({ name }) => name);
    const found = testFiles.length > 0 ? await tsd({ cwd, typingsFile: testFiles[0], testFiles }) : [];
    errors.push(...found.map(({ fileName, line, message }) => `${basename(fileName)}(${line}): ${message}`));
    expect(errors.filter((error) => !error.startsWith("example-"))).toEqual([]);
  });

  test.each(files)("in $path compiles and is true", ({ name, code }) => {
    expect(claimsIn(code)).toHaveLength(code.split("//=>").length - 1);
    expect(
      errors.filter((error) => error.startsWith(name)),
      code,
    ).toEqual([]);
  });
});

/** The formatter changes a block's indentation, and ends it with a semicolon. */
const unformatted = (text) => text.replace(/^ +/gm, "").replace(/;?\s*$/, "");

describe.each(["5.9", "7.1"])("on TypeScript %s", (version) => {
  test.each(examples.filter(({ hover }) => hover))("a hover in $path is the real one", async ({ code, hover }) => {
    const [declared] = /type \w+/.exec(hover);
    const lines = code.split("\n");
    const line = lines.findIndex((text) => text.includes(`${declared} =`));
    const editor = await openEditor(workspace, version, code);
    const real = await editor.hover({ line, character: lines[line].indexOf(declared) + 6 });
    await editor.close();
    expect(unformatted(real)).toBe(unformatted(hover));
  });
});

test("the board that the command's page shows is the one it prints", () => {
  const game = 'Minesweeper<{ layout: ["*...", "....", "...*"] }, "d1 !a1">';
  writeFileSync(workspace.file, `import type { Minesweeper } from "typesweeper";\nexport type Game = ${game};`);
  const command = [join(ROOT, "dist/cli/main.js"), "show", workspace.file];
  const printed = execFileSync(process.execPath, command, { cwd: ROOT, encoding: "utf8", env: {} });
  expect(read("docs/cli.md")).toContain(`$ typesweeper show board.ts\n${printed}\`\`\``);
});

test("a clone has the settings that init writes, and the editor's page names each setting", () => {
  const settings = liveSettings("typescript");
  expect(read(".vscode/settings.json")).toBe(settingsText(settings));
  const names = settings.map(({ key }) => key.replace(/^js\/ts/, "").replace(/.*type(?=Background)/, ""));
  expect(names.filter((name) => !read("docs/editor.md").includes(name))).toEqual([]);
});

test.each(pages)("the links in %s lead somewhere", (path) => {
  const headings = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(join(ROOT, target)) || (anchor && !headings(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
