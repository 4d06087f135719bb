import type Classic from "typescript-5.4";
import type { Compiler, Source } from "./compiler.js";
import { libraryCompiler } from "./library.js";
import { type CompilerOptions, compilerPath, OWN_FOLDER } from "./options.js";

/** The library of TypeScript 5.4 to 6.0, on the files of the disk. */
export function classicCompiler(module: unknown, written: CompilerOptions): Compiler {
  const ts = module as typeof Classic;
  const { options } = ts.convertCompilerOptionsFromJson(written, process.cwd());
  const disk = ts.createCompilerHost(options);
  // Parsing the standard library takes longer than most games, so a file is parsed again only when it changes.
  const parsed = new Map<string, Classic.SourceFile>();

  // The standard library and this package stay as they are while a command runs, so they are read and resolved once.
  const fixed = [`${compilerPath(disk.getDefaultLibLocation?.() ?? ".")}/lib.`, `${OWN_FOLDER}/`];
  const isFixed = (path: string): boolean => fixed.some((start) => path.startsWith(start));
  let last: Classic.Program | undefined;

  function hostFor(memory: ReadonlyMap<string, string | undefined>): Classic.CompilerHost {
    const readFile = (path: string): string | undefined => memory.get(path) ?? disk.readFile(path);
    return {
      ...disk,
      readFile,
      hasInvalidatedResolutions: (path) => !isFixed(last?.getSourceFileByPath(path)?.fileName ?? path),
      fileExists: (path) => memory.get(path) !== undefined || disk.fileExists(path),
      directoryExists: (path) =>
        ts.sys.directoryExists(path) || [...memory.keys()].some((file) => file.startsWith(`${path}/`)),
      getSourceFile(path, language) {
        if (isFixed(path) && parsed.has(path)) return parsed.get(path);
        const text = readFile(path);
        if (text === undefined) return undefined;
        if (parsed.get(path)?.text !== text) parsed.set(path, ts.createSourceFile(path, text, language, true));
        return parsed.get(path);
      },
    };
  }

  function createProgram(files: readonly Source[]): Classic.Program {
    const memory = new Map(files.map(({ path, text }) => [compilerPath(path), text]));
    last = ts.createProgram([...memory.keys()], options, hostFor(memory), last);
    return last;
  }

  return libraryCompiler(ts, createProgram, compilerPath);
}
