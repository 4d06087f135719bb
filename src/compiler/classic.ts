import type Classic from "typescript-5.4";
import type { Compiler, Diagnostic, Program } from "./compiler.js";
import { COMPILER_OPTIONS, compilerPath } from "./options.js";
import { questionsFor } from "./questions.js";
import { typeReader } from "./value.js";

/** TypeScript 5.4 to 6.0: the compiler is a JavaScript library, and runs in this process. */
export function classicCompiler(module: unknown): Compiler {
  const ts = module as typeof Classic;
  const { options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, process.cwd());
  const disk = ts.createCompilerHost(options);
  // Parsing the standard library takes longer than most games, so a file is parsed again only when it changes.
  const parsed = new Map<string, Classic.SourceFile>();

  function hostFor(memory: ReadonlyMap<string, string | undefined>): Classic.CompilerHost {
    const readFile = (path: string): string | undefined => memory.get(path) ?? disk.readFile(path);
    return {
      ...disk,
      readFile,
      fileExists: (path) => memory.get(path) !== undefined || disk.fileExists(path),
      directoryExists: (path) =>
        ts.sys.directoryExists(path) || [...memory.keys()].some((file) => file.startsWith(`${path}/`)),
      getSourceFile(path, language) {
        const text = readFile(path);
        if (text === undefined) return undefined;
        if (parsed.get(path)?.text !== text) parsed.set(path, ts.createSourceFile(path, text, language, true));
        return parsed.get(path);
      },
    };
  }

  function describe({ code, messageText, file, start = 0 }: Classic.Diagnostic): Diagnostic {
    const { line = 0, character = 0 } = file?.getLineAndCharacterOfPosition(start) ?? {};
    return { code, message: ts.flattenDiagnosticMessageText(messageText, "\n"), line: line + 1, column: character + 1 };
  }

  const questions = (program: Classic.Program): Program =>
    questionsFor<Classic.SourceFile, Classic.Type>({
      kinds: ts.SyntaxKind,
      sourceFile: (path) => program.getSourceFile(path),
      syntaxErrors: (file) => program.getSyntacticDiagnostics(file).map(describe),
      typeErrors: (file) => program.getSemanticDiagnostics(file).map(describe),
      typeAt: (node) => program.getTypeChecker().getTypeAtLocation(node as Classic.Node),
      reader: () => typeReader<Classic.Type, Classic.Symbol>(program.getTypeChecker(), ts),
    });

  return {
    version: ts.version,
    open(files, ask) {
      const memory = new Map(files.map(({ path, text }) => [compilerPath(path), text]));
      return ask(questions(ts.createProgram([...memory.keys()], options, hostFor(memory))));
    },
    close: () => parsed.clear(),
  };
}
