// The shape of the source: layers, generated tables, and what the engine may not contain.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript-5.9";
import { expect, test } from "vitest";
import { ROOT } from "./compiler/projects.js";

/** From the top down. A file imports from its own layer, and from those below it. */
const LAYERS = [
  ...["cli/", "formats/", "course/", "compiler/", "failure.", "mirror/", "index."],
  ...["view", "analysis", "game", "moves", "generate", "solver", "rules", "board", "random", "core"].map(
    (folder) => `engine/${folder}/`,
  ),
].map((start) => `src/${start}`);
const layerOf = (path) => LAYERS.findIndex((start) => path.startsWith(start));

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const under = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\.([cm]?ts|mjs)$/.test(path));
const [source, playground] = [under("src"), under("web/src")];
const engine = source.filter((path) => path.startsWith("src/engine/"));

const namesImportedBy = (text) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);

/** The project's own files that a file imports, be it for types alone or on demand. */
const importsOf = (path) =>
  namesImportedBy(read(path))
    .filter((name) => name.startsWith("."))
    .map((name) => posix.join(posix.dirname(path), name.replace(/\.js$/, ".ts")));

const importsWhere = (paths, isWrong) =>
  paths.flatMap((path) =>
    importsOf(path)
      .filter((target) => isWrong(target, path))
      .map((target) => `${path} imports ${target}`),
  );

/** One circle for each import that closes one. */
function circles(paths, importsOf) {
  const done = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" -> ")];
    if (done.has(path) || !paths.includes(path)) return [];
    done.add(path);
    return importsOf(path).flatMap((target) => visit(target, [...trail, path]));
  };
  return paths.flatMap((path) => visit(path, []));
}

test("every kind of import is seen, and a circle is found", () => {
  const text = 'import type {\n  A,\n} from "a";\nexport * from "b";\nimport "c";\nconst d = () => import("d");';
  expect(namesImportedBy(text)).toEqual(["a", "b", "c", "d"]);
  const imports = { a: ["b", "c"], b: ["c"], c: ["d"], d: ["b"] };
  expect(circles(Object.keys(imports), (path) => imports[path])).toEqual(["b -> c -> d -> b"]);
});

test("every file is in a layer, and imports point down", () => {
  expect(source.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(importsWhere(source, (target, path) => layerOf(target) < layerOf(path))).toEqual([]);
});

test("no imports go round in a circle", () => {
  expect(circles([...source, ...playground], importsOf)).toEqual([]);
});

test("the playground imports nothing from the command, nor the tests from the benchmark", () => {
  expect(importsWhere(playground, (target) => target.startsWith("src/cli/"))).toEqual([]);
  const tests = ["test", "test-d", "web/test"].flatMap(under);
  expect(importsWhere(tests, (target) => target.startsWith("bench/"))).toEqual([]);
});

test("the front ends have one way into the mirror", () => {
  const outside = [...source, ...playground].filter((path) => !path.startsWith("src/mirror/"));
  const isBackDoor = (target) => target.startsWith("src/mirror/") && target !== "src/mirror/internal.ts";
  expect(importsWhere(outside, isBackDoor)).toEqual([]);
});

test("the engine compiles to no code, and the mirror runs on nothing but itself", () => {
  const built = (path) => read(path.replace(/^src(.*)ts$/, "dist$1js")).replace(/\/\*.*?\*\/|^\/\/[^\n]*/gms, "");
  const compiled = (path) => ts.transpile(read(path), { module: ts.ModuleKind.ESNext, removeComments: true }).trim();
  expect(new Set([built("src/index.ts").trim(), ...engine.map(compiled)])).toEqual(new Set(["export {};"]));

  const mirror = source.filter((path) => path.startsWith("src/mirror/"));
  const outside = (path) =>
    namesImportedBy(built(path)).filter(
      (name) => !name.startsWith(".") || !posix.join(posix.dirname(path), name).startsWith("src/mirror/"),
    );
  expect(mirror.flatMap(outside)).toEqual([]);
});

test("each written file of the engine has a file in test-d/, which asserts something", () => {
  const untested = engine
    .filter((path) => !path.endsWith(".generated.ts"))
    .map((path) => path.replace(/^src\/engine(.*)\.ts$/, "test-d$1.test-d.ts"))
    .filter((path) => !existsSync(join(ROOT, path)) || !read(path).includes("expectTypeOf<"));
  expect(untested).toEqual([]);
});

test("no type test that a plain compiler runs asks for mere assignability", () => {
  const isLoose = (text) => namesImportedBy(text).includes("tsd") || /(?<!\.not)\.toMatchTypeOf\b/.test(text);
  const plain = under("test-d").filter((path) => !path.startsWith("test-d/public/"));
  expect(plain.filter((path) => isLoose(read(path)))).toEqual([]);
});

const parse = (path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true);
const nodesIn = (node) => [node, ...node.getChildren().flatMap(nodesIn)];

/** The names that a file's calls of `expectType` use, be it through the file's own types. */
function namesTestedIn(path) {
  const nodes = nodesIn(parse(path));
  const namesIn = (node) => nodesIn(node).flatMap((each) => (ts.isIdentifier(each) ? [each.text] : []));
  const calls = nodes.filter((node) => ts.isCallExpression(node) && node.expression.getText() === "expectType");
  const declared = nodes.filter((node) => ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node));
  const names = new Set(calls.flatMap(namesIn));
  for (const name of names) {
    for (const used of declared.filter((node) => node.name.text === name).flatMap(namesIn)) names.add(used);
  }
  return [...names];
}

test("every public type has a tsd test", () => {
  const isExported = (node) => node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  const exported = nodesIn(parse("src/index.ts"))
    .filter((node) => ts.isExportSpecifier(node) || isExported(node))
    .map(({ name }) => name.text);
  expect(exported).toEqual(expect.arrayContaining(["Minesweeper", "Play"]));
  const tested = under("test-d/public").flatMap(namesTestedIn);
  expect(exported.filter((name) => !tested.includes(name))).toEqual([]);
});

test("no error is silenced", () => {
  expect(source.filter((path) => /@ts-(ignore|expect-error|nocheck)/.test(read(path)))).toEqual([]);
});

test("the generated tables are what the script writes", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/tables.mjs", "--check"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
});
