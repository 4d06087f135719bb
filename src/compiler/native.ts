import { pathToFileURL } from "node:url";
import type * as Ast from "typescript/ast";
import type * as Fs from "typescript/fs";
import type * as Native from "typescript/sync";
import type { Compiler, Diagnostic, KeptProgram, Source } from "./compiler.js";
import { despiteDisconnection } from "./disconnection.js";
import { COMPILER_OPTIONS, compilerPath, ownDeclarations } from "./options.js";
import { questionsFor } from "./questions.js";
import { typeReader } from "./value.js";

/** For ending what may have ended already: Ctrl+C reaches the compiler's process too. */
function quietly(end: () => void): void {
  try {
    end();
  } catch {}
}

/** TypeScript 7.1 and later: the compiler is a native program, which runs beside this one and answers over a pipe. */
export async function nativeCompiler(version: string, locate: (entry: string) => string): Promise<Compiler> {
  const load = <Module>(entry: string): Promise<Module> => import(pathToFileURL(locate(entry)).href);
  const [ts, { createFileSystemLayer }, { SyntaxKind }] = await Promise.all([
    load<typeof Native>("sync"),
    load<typeof Fs>("fs"),
    load<typeof Ast>("ast"),
  ]);
  let api = new ts.API();
  const { options: compilerOptions } = api.parseJsonConfigFileContent(
    { compilerOptions: COMPILER_OPTIONS, files: [] },
    { configDirectory: compilerPath(".") },
  );

  // Yarn's Plug'n'Play keeps this package in an archive, which Node can read and another process cannot.
  const packed = process.versions.pnp ? ownDeclarations() : [];

  // The compiler keeps a file parsed while a snapshot holds it, so a closed snapshot lives until the next is closed.
  let lastClosed: Native.Snapshot | undefined;

  function restart(): void {
    quietly(() => api.close());
    api = new ts.API();
  }

  function describe(diagnostic: Native.Diagnostic): Diagnostic {
    const { line = 0, character = 0 } = diagnostic.startPosition ?? {};
    const message = ts.flattenDiagnosticMessage(diagnostic, "\n");
    return { code: diagnostic.code, message, line: line + 1, column: character + 1 };
  }

  function keep(files: readonly Source[]): KeptProgram {
    const memory = files.flatMap(({ path, text }) => (text === undefined ? [] : [[compilerPath(path), text] as const]));
    const snapshot = api.createSnapshot({
      fileSystem: createFileSystemLayer([...packed, ...memory]),
      createPrograms: [{ rootFiles: files.map(({ path }) => compilerPath(path)), compilerOptions }],
    });
    const { program, checker } = snapshot.operation.createdPrograms[0].getProject();
    const handleOf = typeReader<Native.Type, Native.Symbol>(checker, ts);

    return questionsFor<Ast.SourceFile>({
      kinds: SyntaxKind,
      sourceFile: (path) => program.getSourceFile(compilerPath(path)),
      syntaxErrors: ({ fileName }) => program.getSyntacticDiagnostics(fileName).map(describe),
      typeErrors: ({ fileName }) => program.getSemanticDiagnostics(fileName).map(describe),
      typeAt: (node) => handleOf(checker.getTypeAtLocation(node as Ast.Node)),
      // The first prereleases of 7.1 keep no count.
      instantiations: () => program.getStatistics?.().instantiationCount ?? 0,
      close() {
        quietly(() => lastClosed?.dispose());
        lastClosed = snapshot;
      },
    });
  }

  return {
    version,
    keep: (files) => despiteDisconnection(() => keep(files), restart),
    open: (files, ask) =>
      despiteDisconnection(() => {
        const program = keep(files);
        try {
          return ask(program);
        } finally {
          program.close();
        }
      }, restart),
    close: () => quietly(() => api.close()),
  };
}
