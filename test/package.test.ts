// The package as users get it: from a tarball and from a git URL, outside the checkout.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript-5.9";
import { beforeAll, describe, expect, test } from "vitest";
import { project, ROOT } from "./compiler/projects.js";
import { openEditor } from "./support/editor.mjs";
import { commandOf } from "./support/workspace.mjs";

const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

// Packing may rebuild dist/, which other tests are reading, so it is done in a copy of the files that git would keep.
const copy = project();
const packed = project();
const tarball = () => join(packed, readdirSync(packed)[0]);
let folder: string;

beforeAll(() => {
  const ignored = /^[\\/](node_modules|\.git|web|game\.ts|typesweeper-course)$/;
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !ignored.test(path.slice(ROOT.length - 1)) });
  run("git init --quiet && git add --all", copy);
  run(
    "git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --message copy",
    copy,
  );
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  run(`npm pack --ignore-scripts --pack-destination "${packed}"`, copy);
  folder = install(tarball());
});

test("publint and attw find nothing", () => {
  expect(run(`npx publint "${tarball()}" --strict`, ROOT)).toContain("All good");
  expect(() => run(`npx attw "${tarball()}" `, ROOT)).not.toThrow();
});

function install(source) {
  const user = project();
  writeFileSync(join(user, "package.json"), '{ "type": "module" }');
  run(`npm install "${source}" --prefer-offline --no-audit --no-fund`, user);
  return user;
}

const GAME = `import type { AssertWon, Minesweeper } from "typesweeper";
import { type Game as Mirrored, newGame, play, rows } from "typesweeper/mirror";
export type Game = Minesweeper<{ layout: ["*.."] }, "c1">;
export type Proof = AssertWon<Game>;
const game: Mirrored = play(newGame({ layout: ["*.."] }), "c1");
console.log(rows(game).join());
`;

test.each([
  ["a tarball", () => folder],
  ["a git URL", () => install(`git+${pathToFileURL(copy)}`)],
])("it works from %s", (_, installed) => {
  const user = installed();
  writeFileSync(join(user, "game.ts"), GAME);
  const [tsc, ...args] = commandOf("7.1", "tsc");
  execFileSync(tsc, [...args, "game.ts", "--strict", "--module", "nodenext"], { cwd: user });

  expect(run("node game.js", user).trim()).toBe("F10");
  expect(JSON.parse(run("npx typesweeper show game.ts --json", user))).toMatchObject([{ status: "won" }]);
});

describe("installed", () => {
  function configure(files, options) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const compilerOptions = { module: "node16", lib: ["es2022"], types: [], ...options };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: Object.keys(files) }));
  }

  function compile(version, files, options) {
    configure(files, options);
    const [tsc, ...args] = commandOf(version, "tsc");
    return spawnSync(tsc, args, { cwd: folder, encoding: "utf8" }).stdout;
  }

  const PROGRAM = `${GAME}declare const console: { log(text: string): void };`;
  const STRICTEST = Object.fromEntries(
    [
      ...["strict", "exactOptionalPropertyTypes", "noUncheckedIndexedAccess", "noPropertyAccessFromIndexSignature"],
      ...["noUnusedLocals", "noUnusedParameters", "isolatedModules", "declaration", "skipDefaultLibCheck"],
    ].map((name) => [name, true]),
  );

  test.each(["5.4", "7.1"])("on %s, CommonJS and ES modules share games, under the strictest flags", (version) => {
    const files = {
      "old.cts": `${PROGRAM}\nexport type Start = import("typesweeper").NewGame<{ layout: ["*.."] }>;`,
      "new.mts": `import type { Start } from "./old.cjs";
        export const status: import("typesweeper").Status<import("typesweeper").Play<Start, "c1">> = "won";\n${PROGRAM}`,
    };
    expect(compile(version, files, { ...STRICTEST, skipLibCheck: false })).toBe("");
    // Jest cannot require an ES module either.
    expect(run("node --no-experimental-require-module old.cjs", folder).trim()).toBe("F10");
  });

  test("without skipLibCheck, the engine is not checked again", () => {
    const text = 'export type Game = import("typesweeper").Minesweeper<{ level: "easy" }, "a1">;';
    const options = { noEmit: true, skipDefaultLibCheck: true, extendedDiagnostics: true };
    const [, count] = /^Instantiations: +(\d+)$/m.exec(compile("6.0", { "easy.mts": text }, options));
    expect(Number(count)).toBeLessThan(50_000);
  });

  test("there is one engine, and the manual's links to pages and examples lead somewhere", () => {
    const home = join(folder, "node_modules/typesweeper");
    const built = readdirSync(join(home, "dist"), { recursive: true });
    expect(built.filter((path) => /engine[\\/]/.test(path))).toEqual([]);
    const targets = ["README.md", ...readdirSync(join(home, "docs")).map((name) => `docs/${name}`)].flatMap((page) =>
      [...readFileSync(join(home, page), "utf8").matchAll(/\]\(([\w./-]*(?:\.md|examples[\w./-]*))[)#]/g)].map(
        ([, link]) => join(home, dirname(page), link),
      ),
    );
    expect(targets.length).toBeGreaterThan(20);
    expect(targets.filter((path) => !existsSync(path))).toEqual([]);
  });

  test("the old resolution of `module: commonjs` finds the types and the mirror", () => {
    expect(compile("5.9", { "game.ts": PROGRAM }, { module: "commonjs", noEmit: true, skipLibCheck: true })).toBe("");
  });

  test.each(["unused.cts", "unused.mts"])("an unused import in %s takes no instantiations", (name) => {
    const text = 'import type * as T from "typesweeper";\nexport type Unused = T.Bit;';
    const report = compile("7.1", { [name]: text }, { noEmit: true, skipLibCheck: true, extendedDiagnostics: true });
    expect(report).toMatch(/^Instantiations: +0$/m);
  });

  test.each([
    ["6.0", "game.mts"],
    ["6.0", "game.cts"],
    ["7.1", "game.mts"],
  ])("on %s, go-to-definition from %s lands in the source as it was written", async (version, name) => {
    configure({ [name]: GAME }, {});
    const editor = await openEditor({ folder, file: join(folder, name) }, version, GAME);
    const places = [
      [await editor.definition({ line: 3, character: 22 }), "export type AssertWon<"],
      [await editor.definition({ line: 4, character: 24 }), " play"],
    ];
    await editor.close();
    for (const [{ file, line }, declaration] of places) {
      const [, path] = /node_modules.typesweeper.(src.*)/.exec(file) ?? [];
      expect(readFileSync(file, "utf8"), file).toBe(readFileSync(join(ROOT, path), "utf8"));
      expect(readFileSync(file, "utf8").split("\n")[line]).toContain(declaration);
    }
  });

  test("the public types and the keys of a setup keep their doc comments", () => {
    const docsFrom = (entry) => {
      const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [], lib: ["lib.es5.d.ts"] });
      const checker = program.getTypeChecker();
      const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
      const types = exported.map((one) => (one.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(one) : one));
      const [options] = checker.getDeclaredTypeOfSymbol(types.find(({ name }) => name === "Setup")).types;
      return [...types, ...options.getProperties()].map((one) => [
        one.name,
        ts.displayPartsToString(one.getDocumentationComment(checker)),
      ]);
    };
    const packaged = docsFrom(join(folder, "node_modules/typesweeper/dist/index.d.ts"));
    expect(packaged).toEqual(docsFrom(join(ROOT, "src/index.ts")));
    expect(Object.fromEntries(packaged)).toMatchObject({
      Play: expect.stringMatching(/\w/),
      seed: expect.stringMatching(/\w/),
    });
  });

  test("the lessons' links lead to the source, in the package and in a copy of the course", () => {
    run("npx typesweeper learn course", folder);
    for (const course of ["node_modules/typesweeper/lessons", "course"].map((path) => join(folder, path))) {
      const pages = readdirSync(course, { recursive: true }).filter((path) => path.endsWith(".md"));
      const targets = pages.flatMap((page) =>
        [...readFileSync(join(course, page), "utf8").matchAll(/\]\(<?(\.\.\/[^)>#]*\.ts)/g)].map(([, link]) =>
          join(course, dirname(page), link),
        ),
      );
      expect(targets.filter((path) => /typesweeper.src/.test(path)).length).toBeGreaterThan(40);
      expect(targets.filter((path) => path.endsWith(".d.ts") || !existsSync(path))).toEqual([]);
    }
  });
});
