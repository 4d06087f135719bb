import type Classic from "typescript-5.4";
import type { Compiler, Diagnostic, KeptProgram, Source } from "./compiler.js";
import { questionsFor } from "./questions.js";
import { typeReader } from "./value.js";

/**
 * TypeScript 5.4 to 6.0: the compiler is a JavaScript library, and runs in this thread, in Node or in a browser.
 * `createProgram` knows where files come from, and `spell` how that program spells a path.
 */
export function libraryCompiler(
  module: unknown,
  createProgram: (files: readonly Source[]) => unknown,
  spell = (path: string): string => path,
): Compiler {
  const ts = module as typeof Classic;

  function describe({ code, messageText, file, start = 0 }: Classic.Diagnostic): Diagnostic {
    const { line = 0, character = 0 } = file?.getLineAndCharacterOfPosition(start) ?? {};
    return { code, message: ts.flattenDiagnosticMessageText(messageText, "\n"), line: line + 1, column: character + 1 };
  }

  function keep(files: readonly Source[]): KeptProgram {
    const program = createProgram(files) as Classic.Program;
    return questionsFor<Classic.SourceFile>({
      kinds: ts.SyntaxKind,
      sourceFile: (path) => program.getSourceFile(spell(path)),
      syntaxErrors: (file) => program.getSyntacticDiagnostics(file).map(describe),
      typeErrors: (file) => program.getSemanticDiagnostics(file).map(describe),
      typeAt(node) {
        const checker = program.getTypeChecker();
        return typeReader<Classic.Type, Classic.Symbol>(checker, ts)(checker.getTypeAtLocation(node as Classic.Node));
      },
      exportsOf(file) {
        const checker = program.getTypeChecker();
        const symbol = checker.getSymbolAtLocation(file);
        return symbol ? checker.getExportsOfModule(symbol) : [];
      },
      instantiations: () => program.getInstantiationCount(),
      // A program is memory and no more, which goes with the last reference to it.
      close() {},
    });
  }

  return { version: ts.version, keep, open: (files, ask) => ask(keep(files)), close() {} };
}
