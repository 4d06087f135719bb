import { pathToFileURL } from "node:url";
import type * as Ast from "typescript/ast";
import type * as Fs from "typescript/fs";
import type * as Native from "typescript/sync";
import { type Compiler, type Diagnostic, Failure, type Program } from "./compiler.js";
import { COMPILER_OPTIONS, compilerPath } from "./options.js";
import { findAlias, outlineOf, type SyntaxNode } from "./outline.js";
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

  function questions({ program, checker }: Native.Project): Program {
    const reader = typeReader<Native.Type, Native.Symbol>(checker, ts);
    function file(path: string): Ast.SourceFile {
      const found = program.getSourceFile(compilerPath(path));
      if (!found) throw new Failure(`${path}: the compiler cannot read it`);
      return found;
    }
    const tree = (path: string) => file(path) as unknown as SyntaxNode;
    const typeOf = (path: string, alias: string): Native.Type =>
      checker.getTypeAtLocation(findAlias(tree(path), SyntaxKind, alias) as Ast.Node);
    const syntaxErrors = (path: string): Diagnostic[] =>
      program.getSyntacticDiagnostics(file(path).fileName).map(describe);

    return {
      syntaxErrors,
      diagnostics(path) {
        const errors = syntaxErrors(path);
        return errors.length > 0 ? errors : program.getSemanticDiagnostics(compilerPath(path)).map(describe);
      },
      value: (path, alias) => reader.value(typeOf(path, alias)),
      text: (path, alias) => reader.text(typeOf(path, alias)),
      outline: (path) => outlineOf(tree(path), SyntaxKind),
    };
  }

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
