import type { Diagnostic, Program } from "./compiler.js";
import { Failure } from "./failure.js";
import { compilerPath } from "./options.js";
import { findAlias, outlineOf, type SyntaxKinds, type SyntaxNode } from "./outline.js";
import type { Value } from "./value.js";

/** What one of the two APIs has to supply about an open program. */
interface Api<File, Type> {
  readonly kinds: SyntaxKinds;
  sourceFile(path: string): File | undefined;
  syntaxErrors(file: File): Diagnostic[];
  typeErrors(file: File): Diagnostic[];
  typeAt(node: SyntaxNode): Type;
  reader(): { text(type: Type): string; value(type: Type): Value };
}

/** The questions about a program, asked through either API. */
export function questionsFor<File, Type>(api: Api<File, Type>): Program {
  function file(path: string): File {
    const found = api.sourceFile(compilerPath(path));
    if (!found) throw new Failure(`${path}: the compiler cannot read it`);
    return found;
  }
  const tree = (path: string) => file(path) as SyntaxNode;
  const typeOf = (path: string, alias: string): Type => api.typeAt(findAlias(tree(path), api.kinds, alias));

  return {
    syntaxErrors: (path) => api.syntaxErrors(file(path)),
    diagnostics(path) {
      const errors = api.syntaxErrors(file(path));
      return errors.length > 0 ? errors : api.typeErrors(file(path));
    },
    value: (path, alias) => api.reader().value(typeOf(path, alias)),
    text: (path, alias) => api.reader().text(typeOf(path, alias)),
    outline: (path) => outlineOf(tree(path), api.kinds),
    syntax: tree,
  };
}
