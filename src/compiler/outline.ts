import { Failure } from "./failure.js";

/** A stretch of a file's text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A type as it is written, told apart only as far as finding and editing a game needs. */
export type Written = Span &
  (
    | { readonly kind: "string"; readonly value: string }
    | { readonly kind: "tuple"; readonly items: readonly Written[] }
    | { readonly kind: "reference"; readonly name: string; readonly typeArguments: readonly Written[] }
    | { readonly kind: "other" }
  );

/** The top-level aliases that take no type parameter, in order. */
export type Outline = readonly { readonly name: string; readonly type: Written }[];

/** The fields that we read of a syntax tree. The two APIs shape their nodes alike. */
export interface SyntaxNode {
  readonly kind: number;
  readonly end: number;
  getStart(): number;
  readonly text?: string;
  readonly name?: SyntaxNode;
  readonly propertyName?: SyntaxNode;
  readonly type?: SyntaxNode;
  readonly literal?: SyntaxNode;
  readonly typeName?: SyntaxNode;
  readonly qualifier?: SyntaxNode;
  readonly right?: SyntaxNode;
  readonly importClause?: SyntaxNode;
  readonly namedBindings?: SyntaxNode;
  readonly statements?: readonly SyntaxNode[];
  readonly elements?: readonly SyntaxNode[];
  readonly typeArguments?: readonly SyntaxNode[];
  readonly typeParameters?: readonly SyntaxNode[];
}

export type SyntaxKinds = Record<
  "TypeAliasDeclaration" | "TupleType" | "StringLiteral" | "NoSubstitutionTemplateLiteral",
  number
>;

const aliasesOf = (file: SyntaxNode, kinds: SyntaxKinds): SyntaxNode[] =>
  Array.from(file.statements ?? []).filter(({ kind }) => kind === kinds.TypeAliasDeclaration);

/** The node that names an alias: the one to ask the checker about. */
export function findAlias(file: SyntaxNode, kinds: SyntaxKinds, alias: string): SyntaxNode {
  const name = aliasesOf(file, kinds).find((node) => node.name?.text === alias)?.name;
  if (!name) throw new Failure(`the file declares no type named ${alias}`);
  return name;
}

/** A reference gets the name that its module exports: `M` after `import { Minesweeper as M }` is `Minesweeper`. */
export function outlineOf(file: SyntaxNode, kinds: SyntaxKinds): Outline {
  const imports = Array.from(file.statements ?? []).flatMap((node) =>
    Array.from(node.importClause?.namedBindings?.elements ?? []),
  );
  const exportedName = (local: string): string =>
    imports.find(({ name }) => name?.text === local)?.propertyName?.text ?? local;

  function written(node: SyntaxNode): Written {
    const span = { start: node.getStart(), end: node.end };
    const literal = node.literal?.kind;
    if (literal === kinds.StringLiteral || literal === kinds.NoSubstitutionTemplateLiteral) {
      return { ...span, kind: "string", value: node.literal?.text ?? "" };
    }
    if (node.kind === kinds.TupleType) return { ...span, kind: "tuple", items: all(node.elements) };
    const target = node.typeName ?? node.qualifier;
    if (!target) return { ...span, kind: "other" };
    const name = target.right?.text ?? exportedName(target.text ?? "");
    return { ...span, kind: "reference", name, typeArguments: all(node.typeArguments) };
  }
  const all = (nodes: readonly SyntaxNode[] = []): Written[] => Array.from(nodes, written);

  return aliasesOf(file, kinds).flatMap(({ name, type, typeParameters }) =>
    name?.text && type && !typeParameters ? [{ name: name.text, type: written(type) }] : [],
  );
}
