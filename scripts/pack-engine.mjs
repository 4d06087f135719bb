// Packs the engine for a standalone file, which must fit in a link: one type a line, with no comments and short names.
// src/formats/standalone.ts picks from these lines the ones that a file reaches.
//
// Every type's name starts with `$`, so it can be found without a parser and meets none of the user's. A public type or
// an interface keeps the rest of its name, since hovers and errors show it: `$Minesweeper`. Any other gets `$1f`.
import { fileURLToPath } from "node:url";

/** @import TypeScript from "typescript-6.0" */

const INDEX = fileURLToPath(new URL("../src/index.ts", import.meta.url));

/** Checking the engine again would delay every hover by seconds. */
const UNCHECKED = "// @ts-nocheck keeps hovers quick. Delete this line to have mistakes underlined.";

/** a to z, then a1 to z1: no keyword is spelt so. @type {(index: number) => string} */
const parameterName = (index) => String.fromCharCode(97 + (index % 26)) + (Math.floor(index / 26) || "");

/** @type {(tokens: string[]) => string} */
const joined = (tokens) =>
  tokens
    .map((token, at) => (/^[\w$]{2}$|^<<$/.test(`${tokens[at - 1]?.at(-1)}${token[0]}`) ? ` ${token}` : token))
    .join("");

/**
 * The first line is the comment that turns checking off. Each of the others is a type.
 * @param {typeof TypeScript} ts A compiler with the classic API.
 */
export function packEngine(ts) {
  const program = ts.createProgram([INDEX], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();

  /** @type {(symbol: TypeScript.Symbol) => TypeScript.Symbol} */
  const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const index = program.getSourceFile(INDEX);
  const module = index && checker.getSymbolAtLocation(index);
  const exported = module ? checker.getExportsOfModule(module) : [];
  /** Grows while it is walked, as types name others. @type {Map<TypeScript.Symbol, string>} */
  const names = new Map(exported.map((symbol) => [target(symbol), `$${symbol.name}`]));
  const publicTypes = new Set(names.keys());

  /** @type {(symbol: TypeScript.Symbol) => string} */
  function nameOf(symbol) {
    const isKept = symbol.flags & ts.SymbolFlags.Interface && !exported.some(({ name }) => name === symbol.name);
    const name = names.get(symbol) ?? `$${isKept ? symbol.name : names.size.toString(36)}`;
    names.set(symbol, name);
    return name;
  }

  /** @type {(declaration: TypeScript.Node, isPublic: boolean) => string} */
  function pack(declaration, isPublic) {
    /** @type {Map<string, string>} */
    const parameters = new Map();

    /** @type {(node: TypeScript.Identifier) => string} */
    function rename(node) {
      const { parent, text } = node;
      const isUse = ts.isTypeReferenceNode(parent) || ts.isExpressionWithTypeArguments(parent);
      if (!isUse && parent !== declaration && !ts.isTypeParameterDeclaration(parent)) return text;
      const found = checker.getSymbolAtLocation(node);
      const symbol = found && target(found);
      // The user's file may have a `Pick` of its own.
      if (!symbol?.declarations?.length) return `globalThis.${text}`;
      if (!(symbol.flags & ts.SymbolFlags.TypeParameter)) return nameOf(symbol);
      const name = parameters.get(text) ?? (isPublic ? `_${text}` : parameterName(parameters.size));
      parameters.set(text, name);
      return name;
    }

    /** @type {(node: TypeScript.Node) => string[]} */
    function tokensOf(node) {
      if (ts.isJSDoc(node) || node.kind === ts.SyntaxKind.ExportKeyword) return [];
      if (ts.isIdentifier(node)) return [rename(node)];
      if (!ts.isToken(node)) return node.getChildren().flatMap(tokensOf);
      if (/\$\w|\n/.test(node.getText())) throw new Error(`A packed type cannot hold the text ${node.getText()}`);
      return [node.getText()];
    }
    return joined(tokensOf(declaration));
  }

  const types = [];
  for (const [symbol] of names) {
    const { declarations = [] } = symbol;
    const line = declarations.map((each) => pack(each, publicTypes.has(symbol))).join("");
    types.push({ line, file: declarations[0]?.getSourceFile().fileName ?? "", at: declarations[0]?.pos ?? 0 });
  }
  // TypeScript 7 sorts an intersection's properties by where they are declared, so a hover needs the source's order.
  types.sort((one, other) => one.file.localeCompare(other.file, "en") || one.at - other.at);
  return [UNCHECKED, ...types.map(({ line }) => line)].join("\n");
}
