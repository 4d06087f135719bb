import { Failure } from "../failure.js";

/** A stretch of a file's text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);

/** A type as it is written, told apart only as far as finding and editing a game needs. */
export type Written = Span &
  (
    | { readonly kind: "string"; readonly value: string }
    | { readonly kind: "tuple"; readonly items: readonly Written[] }
    | { readonly kind: "reference"; readonly name: string; readonly typeArguments: readonly Written[] }
    | { readonly kind: "parentheses"; readonly inner: Written }
    | { readonly kind: "other" }
  );

/** The top-level aliases that take no type parameter, in order. */
export type Outline = readonly Alias[];

export interface Alias {
  readonly name: string;
  /** Where the statement starts, and where its name does. */
  readonly start: number;
  readonly nameStart: number;
  readonly isExported: boolean;
  readonly type: Written;
}

/** The fields that we read of a syntax tree. The two APIs shape their nodes alike. */
export interface SyntaxNode {
  readonly kind: number;
  readonly end: number;
  getStart(): number;
  forEachChild<Found>(visit: (child: SyntaxNode) => Found | undefined): Found | undefined;
  readonly text?: string;
  readonly name?: SyntaxNode;
  readonly propertyName?: SyntaxNode;
  readonly type?: SyntaxNode;
  readonly expression?: SyntaxNode;
  readonly literal?: SyntaxNode;
  readonly typeName?: SyntaxNode;
  readonly qualifier?: SyntaxNode;
  readonly right?: SyntaxNode;
  readonly importClause?: SyntaxNode;
  readonly exportClause?: SyntaxNode;
  readonly modifiers?: readonly SyntaxNode[];
  readonly namedBindings?: SyntaxNode;
  readonly statements?: readonly SyntaxNode[];
  readonly elements?: readonly SyntaxNode[];
  readonly typeArguments?: readonly SyntaxNode[];
  readonly typeParameters?: readonly SyntaxNode[];
}

export type SyntaxKinds = Record<
  | "TypeAliasDeclaration"
  | "ExportKeyword"
  | "TupleType"
  | "ParenthesizedType"
  | "StringLiteral"
  | "NoSubstitutionTemplateLiteral",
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

/** The outermost node that a span covers exactly. */
export function findNode(node: SyntaxNode, span: Span): SyntaxNode {
  const child = node.forEachChild((each) => (each.end >= span.end ? each : undefined));
  if (!child) return node;
  return child.end === span.end && child.getStart() === span.start ? child : findNode(child, span);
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
    if (node.kind === kinds.ParenthesizedType && node.type) {
      return { ...span, kind: "parentheses", inner: written(node.type) };
    }
    const target = node.typeName ?? node.qualifier;
    if (!target) return { ...span, kind: "other" };
    const name = target.right?.text ?? exportedName(target.text ?? "");
    return { ...span, kind: "reference", name, typeArguments: all(node.typeArguments) };
  }
  const all = (nodes: readonly SyntaxNode[] = []): Written[] => Array.from(nodes, written);

  const listed = Array.from(file.statements ?? []).flatMap((node) =>
    Array.from(node.exportClause?.elements ?? [], ({ name, propertyName }) => (propertyName ?? name)?.text),
  );

  return aliasesOf(file, kinds).flatMap((alias) => {
    const { name, type, typeParameters, modifiers } = alias;
    if (!name?.text || !type || typeParameters) return [];
    const isExported = modifiers?.[0]?.kind === kinds.ExportKeyword || listed.includes(name.text);
    return [{ name: name.text, start: alias.getStart(), nameStart: name.getStart(), isExported, type: written(type) }];
  });
}
