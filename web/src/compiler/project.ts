// A TypeScript project with no disk: the standard library and the engine are bundled, and the page sends the rest.
import ts from "typescript";
import type { Source } from "../../../src/compiler/compiler.js";
import step from "../../../src/compiler/step.ts?raw";
import { engine } from "../engine.js";

/** Texts by path, such as `/game.ts`. */
export type Files = Readonly<Record<string, string>>;

const library = import.meta.glob<string>(
  ["../../node_modules/typescript/lib/lib.{es5,es201*,es202[0-2]*,decorators*}.d.ts", "!**/*.full.d.ts"],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);
const course = import.meta.glob<string>("../../../lessons/**/*.ts", { query: "?raw", import: "default", eager: true });

/** Bundled files get paths from the root: `/src/index.ts`, `/node_modules/typescript/lib/lib.es5.d.ts`. */
const bundled: Files = Object.fromEntries(
  Object.entries({ ...library, ...engine, ...course, "/src/compiler/step.ts": step }).map(([path, text]) => [
    path.replace(/^(\.\.\/)+/, "/"),
    text,
  ]),
);

const STANDARD_LIBRARY = "/node_modules/typescript/lib/lib.es2022.d.ts";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  noErrorTruncation: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  paths: {
    typesweeper: ["/src/index.ts"],
    "typesweeper/mirror": ["/src/mirror/index.ts"],
    "typesweeper/step": ["/src/compiler/step.ts"],
  },
};

let sent: Files = {};

const readFile = (path: string): string | undefined => sent[path] ?? bundled[path];

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => STANDARD_LIBRARY,
  getScriptFileNames: () => Object.keys(sent),
  // A file's text is its own version, so only what changed is parsed again.
  getScriptVersion: (path) => sent[path] ?? "",
  getScriptSnapshot(path) {
    const text = readFile(path);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  fileExists: (path) => readFile(path) !== undefined,
  readFile,
});

/** The language service, on these files. Until one of them changes, it keeps every type that it has computed. */
export function open(files: Files): ts.LanguageService {
  if (Object.entries(files).some(([path, text]) => sent[path] !== text)) sent = files;
  return service;
}

const parsed = new Map<string, ts.SourceFile>();
const resolutions = ts.createModuleResolutionCache("/", (path) => path, OPTIONS);

/** A program with a checker of its own, which lasts as long as the caller keeps it. Only changed files are parsed. */
export function createProgram(files: readonly Source[]): ts.Program {
  const read = (path: string): string | undefined => files.find((file) => file.path === path)?.text ?? bundled[path];
  const host: ts.CompilerHost = {
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => STANDARD_LIBRARY,
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile() {},
    // Nothing here shows a doc comment, and they are most of the standard library.
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    fileExists: (path) => read(path) !== undefined,
    readFile: read,
    getSourceFile(path, options) {
      const text = read(path);
      if (text === undefined) return undefined;
      if (parsed.get(path)?.text !== text) parsed.set(path, ts.createSourceFile(path, text, options, true));
      return parsed.get(path);
    },
    resolveModuleNameLiterals: (names, from) =>
      names.map(({ text }) => ts.resolveModuleName(text, from, OPTIONS, host, resolutions)),
  };
  return ts.createProgram(
    files.map(({ path }) => path),
    OPTIONS,
    host,
  );
}
