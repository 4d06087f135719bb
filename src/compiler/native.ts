import type * as Ast from "typescript/ast";
import type * as Native from "typescript/sync";
import type { Compiler, Diagnostic, KeptProgram, Source } from "./compiler.js";
import { despiteDisconnection } from "./disconnection.js";
import { compilerPath, ownDeclarations } from "./options.js";
import { questionsFor } from "./questions.js";
import type { Connection, NativeApi, Opened } from "./snapshots.js";
import { typeReader } from "./value.js";

/** For ending what may have ended already: Ctrl+C reaches the compiler's process too. */
function quietly(end: () => void): void {
  try {
    end();
  } catch {}
}

/** A message and the reasons under it, each indented as `tsc` prints it. */
const messageOf = ({ text, messageChain = [] }: Native.Diagnostic, indent = ""): string =>
  [indent + text, ...messageChain.map((reason) => messageOf(reason, `${indent}  `))].join("\n");

function describe(file: Ast.SourceFile, diagnostic: Native.Diagnostic): Diagnostic {
  const { line, character } = file.getLineAndCharacterOfPosition(diagnostic.pos);
  return { code: diagnostic.code, message: messageOf(diagnostic), line: line + 1, column: character + 1 };
}

/** TypeScript 7: the compiler is a native program, which runs beside this one and answers over a pipe. */
export function nativeCompiler(version: string, { ts, kinds, connect }: NativeApi): Compiler {
  let connection: Connection = connect();

  // Yarn's Plug'n'Play keeps this package in an archive, which Node can read and another process cannot.
  const packed = process.versions.pnp ? ownDeclarations() : [];

  // The compiler keeps a file parsed while a snapshot holds it, so a closed snapshot lives until the next is closed.
  let lastClosed: Opened | undefined;

  function restart(): void {
    quietly(connection.close);
    connection = connect();
  }

  function keep(files: readonly Source[]): KeptProgram {
    const memory = files.flatMap(({ path, text }) => (text === undefined ? [] : [[compilerPath(path), text] as const]));
    const roots = files.map(({ path }) => compilerPath(path));
    const opened = connection.open(roots, [...packed, ...memory]);
    const { program, checker } = opened.project;
    const handleOf = typeReader<Native.Type, Native.Symbol>(checker, ts);

    return questionsFor<Ast.SourceFile>({
      kinds,
      sourceFile: (path) => program.getSourceFile(compilerPath(path)),
      syntaxErrors: (file) => program.getSyntacticDiagnostics(file.fileName).map((each) => describe(file, each)),
      typeErrors: (file) => program.getSemanticDiagnostics(file.fileName).map((each) => describe(file, each)),
      typeAt: (node) => handleOf(checker.getTypeAtLocation(node as Ast.Node)),
      exportsOf(file) {
        const symbol = checker.getSymbolAtLocation(file);
        return symbol ? checker.getExportsOfModule(symbol) : [];
      },
      // 7.0 keeps no count.
      instantiations: () => program.getStatistics?.().instantiationCount ?? 0,
      close() {
        quietly(() => lastClosed?.dispose());
        lastClosed = opened;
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
    close: () => quietly(connection.close),
  };
}
