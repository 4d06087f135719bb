import { pathToFileURL } from "node:url";
import type * as Ast from "typescript/ast";
import type * as Fs from "typescript/fs";
import type * as Native from "typescript/sync";
import type { Compiler, Diagnostic, Program } from "./compiler.js";
import { COMPILER_OPTIONS, compilerPath } from "./options.js";
import { questionsFor } from "./questions.js";
import { typeReader } from "./value.js";

/** TypeScript 7.1 and later: the compiler is a native program, which runs beside this one and answers over a pipe. */
export async function nativeCompiler(version: string, locate: (entry: string) => string): Promise<Compiler> {
  const load = <Module>(entry: string): Promise<Module> => import(pathToFileURL(locate(entry)).href);
  const [ts, { createFileSystemLayer }, { SyntaxKind }] = await Promise.all([
    load<typeof Native>("sync"),
    load<typeof Fs>("fs"),
    load<typeof Ast>("ast"),
  ]);
  const api = new ts.API();
  const { options: compilerOptions } = api.parseJsonConfigFileContent(
    { compilerOptions: COMPILER_OPTIONS, files: [] },
    { configDirectory: compilerPath(".") },
  );

  function describe(diagnostic: Native.Diagnostic): Diagnostic {
    const { line = 0, character = 0 } = diagnostic.startPosition ?? {};
    const message = ts.flattenDiagnosticMessage(diagnostic, "\n");
    return { code: diagnostic.code, message, line: line + 1, column: character + 1 };
  }

  const questions = ({ program, checker }: Native.Project): Program =>
    questionsFor<Ast.SourceFile, Native.Type>({
      kinds: SyntaxKind,
      sourceFile: (path) => program.getSourceFile(path),
      syntaxErrors: ({ fileName }) => program.getSyntacticDiagnostics(fileName).map(describe),
      typeErrors: ({ fileName }) => program.getSemanticDiagnostics(fileName).map(describe),
      typeAt: (node) => checker.getTypeAtLocation(node as Ast.Node),
      reader: () => typeReader<Native.Type, Native.Symbol>(checker, ts),
    });

  // The compiler keeps a file parsed while a snapshot holds it, so each snapshot lives until the next is made.
  let previous: Native.Snapshot | undefined;

  return {
    version,
    open(files, ask) {
      const memory = files.flatMap(({ path, text }) =>
        text === undefined ? [] : [[compilerPath(path), text] as const],
      );
      const snapshot = api.createSnapshot({
        fileSystem: createFileSystemLayer(memory),
        createPrograms: [{ rootFiles: files.map(({ path }) => compilerPath(path)), compilerOptions }],
      });
      previous?.dispose();
      previous = snapshot;
      return ask(questions(snapshot.operation.createdPrograms[0].getProject()));
    },
    close() {
      try {
        api.close();
      } catch {
        // Ctrl+C reaches the compiler's process too, which leaves nothing to close.
      }
    },
  };
}
