import { Failure } from "../failure.js";
import type { Diagnostic, KeptProgram } from "./compiler.js";
import { findAlias, findNode, outlineOf, type SyntaxKinds, type SyntaxNode } from "./outline.js";
import type { Handle } from "./value.js";

/** What one of the two APIs has to supply about an open program. */
interface Api<File> extends Pick<KeptProgram, "instantiations" | "close"> {
  readonly kinds: SyntaxKinds;
  sourceFile(path: string): File | undefined;
  syntaxErrors(file: File): Diagnostic[];
  typeErrors(file: File): Diagnostic[];
  typeAt(node: SyntaxNode): Handle;
  exportsOf(file: File): readonly { readonly name: string }[];
}

/** The questions about a program, asked through either API. */
export function questionsFor<File>(api: Api<File>): KeptProgram {
  function file(path: string): File {
    const found = api.sourceFile(path);
    if (!found) throw new Failure(`${path}: the compiler cannot read it`);
    return found;
  }
  const tree = (path: string) => file(path) as SyntaxNode;
  const type = (path: string, alias: string): Handle => api.typeAt(findAlias(tree(path), api.kinds, alias));

  return {
    syntaxErrors: (path) => api.syntaxErrors(file(path)),
    diagnostics(path) {
      const errors = api.syntaxErrors(file(path));
      return errors.length > 0 ? errors : api.typeErrors(file(path));
    },
    type,
    value: (path, alias) => type(path, alias).value(),
    valueAt: (path, span) => api.typeAt(findNode(tree(path), span)).value(),
    text: (path, alias) => type(path, alias).text(),
    outline: (path) => outlineOf(tree(path), api.kinds),
    exports: (path) => api.exportsOf(file(path)).map(({ name }) => name),
    syntax: tree,
    // The compiler counts from zero for each expression that it checks.
    renewBudget(path) {
      const expression = Array.from(tree(path).statements ?? []).at(-1)?.expression;
      if (expression) api.typeAt(expression);
    },
    instantiations: api.instantiations,
    close: api.close,
  };
}
