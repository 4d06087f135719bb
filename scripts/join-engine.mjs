// Makes one module of the engine's declarations in dist/. An editor then reads one file, and resolves no imports at each
// keystroke; docs/performance.md has the saving. A map leads go-to-definition from that file back to src/engine/.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MagicString, { Bundle } from "magic-string";
import ts from "typescript-6.0";

/** The CommonJS mirror reads the same engine. */
const COMMONJS_ENGINE = 'export type * from "../engine.js" with { "resolution-mode": "import" };\n';

/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** @type {(path: string) => ts.SourceFile} */
const parse = (path) => ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);

/** @type {(file: ts.SourceFile) => string[]} */
const reExportedBy = ({ statements }) =>
  statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause: names }) => (names && ts.isNamedExports(names) ? names.elements : []))
    .map(({ name }) => name.text);

/**
 * Gives the map the places where go-to-definition may land.
 * @type {(file: ts.SourceFile, content: MagicString, node?: ts.Node) => void}
 */
function markNames(file, content, node = file) {
  if (ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isPropertySignature(node)) {
    for (const place of [node.getStart(file), node.name.getStart(file), node.name.end, node.end]) {
      content.addSourcemapLocation(place);
    }
  }
  node.forEachChild((child) => markNames(file, content, child));
}

/**
 * A file's types and their names. Its imports go, and so does the comment before a type, unless that is `documented`.
 * @type {(file: ts.SourceFile, documented: string[]) => { content: MagicString, names: string[] }}
 */
function typesOf(file, documented) {
  const content = new MagicString(file.text);
  const names = [];
  markNames(file, content);
  for (const statement of file.statements) {
    if (ts.isTypeAliasDeclaration(statement) || ts.isInterfaceDeclaration(statement)) {
      const [name, start] = [statement.name.text, statement.getStart(file)];
      if (!documented.includes(name) && start > statement.pos) content.overwrite(statement.pos, start, "\n");
      names.push(name);
    } else if (ts.isImportDeclaration(statement)) content.remove(statement.pos, statement.end);
    else throw new Error(`${file.fileName} may hold only types and imports, not: ${statement.getText(file)}`);
  }
  return { content, names };
}

/** @param {string} root The checkout, with a dist/ that the compiler has just written. */
export function joinEngine(root) {
  const [sources, dist] = [join(root, "src/engine"), join(root, "dist")];
  const publicNames = reExportedBy(parse(join(root, "src/index.ts")));
  const bundle = new Bundle();
  /** @type {Map<string, string>} */
  const homes = new Map();
  for (const path of filesIn(sources, ".ts")) {
    const { content, names } = typesOf(parse(join(sources, path)), publicNames);
    for (const name of names) {
      if (homes.has(name)) throw new Error(`${homes.get(name)} and ${path} both have a type ${name}: rename one`);
      homes.set(name, path);
    }
    bundle.addSource({ filename: `../src/engine/${path}`, content });
  }

  // The source is checked in full. To check it again would cost a project without skipLibCheck over a million instantiations.
  bundle.prepend("// @ts-nocheck\n");
  const { sourcesContent: _, ...map } = bundle.generateMap({ file: "engine.d.ts" });
  writeFileSync(join(dist, "engine.d.ts"), `${bundle}export {};\n//# sourceMappingURL=engine.d.ts.map\n`);
  writeFileSync(join(dist, "engine.d.ts.map"), JSON.stringify(map));
  writeFileSync(join(dist, "commonjs/engine.d.ts"), COMMONJS_ENGINE);
  for (const folder of ["engine", "commonjs/engine"]) rmSync(join(dist, folder), { recursive: true });

  for (const path of filesIn(dist, ".d.ts")) {
    const text = readFileSync(join(dist, path), "utf8");
    writeFileSync(join(dist, path), text.replaceAll(/(?<="[./]+\/engine)\/[\w./-]+(?=\.js")/g, ""));
  }
}
