// The course reads TypeScript with the compiler's own parser. This is the part of its syntax trees that it needs.
import type { Program } from "../compiler/compiler.js";

/** A node is told by the fields that it has, since the two compiler APIs number their kinds differently. */
export interface Node {
  /** Where the white space and the comments before it begin. */
  readonly pos: number;
  readonly end: number;
  getStart(): number;
  getText(): string;
  forEachChild(visit: (child: Node) => void): void;
  readonly text?: string;
  readonly name?: Node;
  readonly type?: Node;
  readonly members?: readonly Node[];
  readonly typeName?: Node;
  readonly typeArguments?: readonly Node[];
  readonly typeParameters?: readonly Node[];
  /** What an `infer` or a mapped type declares. */
  readonly typeParameter?: Node;
  readonly constraint?: Node;
  readonly checkType?: Node;
  readonly extendsType?: Node;
  readonly indexType?: Node;
  readonly moduleSpecifier?: Node;
  readonly declarationList?: { readonly declarations: readonly Node[] };
}

export interface Tree extends Node {
  readonly text: string;
  readonly statements: readonly Node[];
  getLineAndCharacterOfPosition(offset: number): { line: number };
  getPositionOfLineAndCharacter(line: number, character: number): number;
}

export const treeOf = (program: Pick<Program, "syntax">, path: string): Tree => program.syntax(path) as unknown as Tree;

export const statementsOf = (tree: Tree): Node[] => Array.from(tree.statements);

/** Counted from 1. */
export const lineAt = (tree: Tree, offset: number): number => tree.getLineAndCharacterOfPosition(offset).line + 1;

/** The node and everything in it, in the order of the text. */
export function nodesIn(node: Node): Node[] {
  const nodes = [node];
  node.forEachChild((child) => void nodes.push(...nodesIn(child)));
  return nodes;
}

/** The name of the type, function or constant that a statement declares. */
export const declaredBy = (statement: Node): string | undefined =>
  (statement.declarationList?.declarations[0] ?? statement).name?.text;

/** The types that a statement is made of: an alias has one, and an interface one for each member. */
export const bodiesOf = (statement: Node): Node[] =>
  Array.from(statement.members ?? [statement]).flatMap(({ type }) => type ?? []);

/** The last declaration to begin before an offset. */
export const declarationBefore = (tree: Tree, offset: number): Node | undefined =>
  statementsOf(tree).findLast((statement) => declaredBy(statement) && statement.getStart() < offset);

/** That name, then the declarations that use it, then those that use them, and so on. */
export function usersOf(tree: Tree, name: string): string[] {
  const users = new Set([name]);
  for (const used of users) {
    const uses = (statement: Node): boolean => nodesIn(statement).some(({ typeName }) => typeName?.text === used);
    for (const user of statementsOf(tree).filter(uses)) users.add(declaredBy(user) ?? used);
  }
  return [...users];
}

/** The text with some nodes, given in order, replaced. */
export function rewrite(tree: Tree, changes: readonly (readonly [Node, string])[]): string {
  return changes.reduceRight(
    (text, [node, written]) => text.slice(0, node.getStart()) + written + text.slice(node.end),
    tree.text,
  );
}
