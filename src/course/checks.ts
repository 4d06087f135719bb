// Reads a lesson's checks.ts.
import { lineAt, type Node, nodesIn, type Tree } from "./syntax.js";

/** One `Expect<Same<expression, expected>>, // note`. */
export interface Check {
  /** Counted from 1. A formatter may have spread a check over several lines. */
  readonly line: number;
  readonly lastLine: number;
  readonly expression: string;
  readonly expected: string;
  readonly note: string | undefined;
  /** The type of the exercise that it tries, named by the comment above its group: `// IsMine`. */
  readonly subject: string;
}

const argumentsOf = (node: Node | undefined, generic: string): Node[] =>
  node?.typeName?.text === generic ? Array.from(node.typeArguments ?? []) : [];

const onOneLine = (node: Node): string => node.getText().replace(/\s*\n\s*/g, " ");

export function readChecks(tree: Tree): Check[] {
  let subject = "";
  return nodesIn(tree).flatMap((node) => {
    const [expression, expected] = argumentsOf(argumentsOf(node, "Expect")[0], "Same");
    if (!expression || !expected) return [];
    // Comments are no nodes: they are the text before and after one.
    const [before, after] = [tree.text.slice(node.pos, node.getStart()), tree.text.slice(node.end)];
    subject = /\n\s*\/\/ (\w+)\r?\n/.exec(before)?.[1] ?? subject;
    return {
      line: lineAt(tree, node.getStart()),
      lastLine: lineAt(tree, node.end),
      expression: onOneLine(expression),
      expected: onOneLine(expected),
      note: /^,? *\/\/ (.*)/.exec(after)?.[1],
      subject,
    };
  });
}
