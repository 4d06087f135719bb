// Copies into a file the types that it imports from the files beside it, so that a bot built on another can be shared.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { twinOf } from "../../compiler/game-file.js";
import { type Compiler, describeError, type Edit, Failure, type GameFile, textAt } from "../../compiler/index.js";
import type { Span, SyntaxNode } from "../../compiler/outline.js";
import { about } from "../files.js";
import { readGameFile } from "../game-file.js";

interface Statement extends Span {
  readonly declares: string | undefined;
  /** For an import of a list of names, or of all ours: its module, and each local name with the one that the module exports. */
  readonly from: string | undefined;
  readonly imports: ReadonlyMap<string | undefined, string | undefined>;
  /** The identifiers of any other statement. */
  readonly words: readonly Edit[];
}

interface Module extends GameFile {
  readonly statements: readonly Statement[];
}

/** An imported file is missing, or holds more than declarations and lists of imports. */
class CannotGather extends Error {}

/** What `import * as T` imports. */
const WHOLE_MODULE = "*";

const spanOf = (node: SyntaxNode): Span => ({ start: node.getStart(), end: node.end });

function wordsIn(node: SyntaxNode, file: string, words: Edit[] = []): Edit[] {
  const { start, end } = spanOf(node);
  // A string's text lacks its quotes, and the word after a dot is a member of something else.
  if (node.text?.length === end - start && file[start - 1] !== ".") words.push({ start, end, text: node.text });
  node.forEachChild((child) => void wordsIn(child, file, words));
  return words;
}

/** What an import takes `from` its module, if it is of a kind that can be followed. */
function importsOf({ elements, name }: SyntaxNode, from: string | undefined): Statement["imports"] | undefined {
  if (!elements) return from === "typesweeper" ? new Map([[name?.text, WHOLE_MODULE]]) : undefined;
  return new Map(Array.from(elements, (each) => [each.name?.text, (each.propertyName ?? each.name)?.text]));
}

function statementOf(node: SyntaxNode, file: string): Statement {
  const bindings = node.importClause?.name ? undefined : node.importClause?.namedBindings;
  const from = bindings && /from\s*["']([^"']+)["'];?$/.exec(textAt(file, spanOf(node)))?.[1];
  const imports = bindings && importsOf(bindings, from);
  return {
    ...spanOf(node),
    declares: node.name?.text,
    from: imports && from,
    imports: imports ?? new Map(),
    words: imports ? [] : wordsIn(node, file),
  };
}

/** A syntax error is a `Failure`. */
function parse(compiler: Compiler, { path, text }: GameFile): Module {
  const twin = twinOf(path);
  return compiler.open([{ path: twin, text }], (program) => {
    const [error] = program.syntaxErrors(twin);
    if (error) throw new Failure(describeError(error));
    const statements = Array.from(program.syntax(twin).statements ?? [], (node) => statementOf(node, text));
    return { path: resolve(path), text, statements };
  });
}

/** A stretch of a text with some edits, which are in order. */
const edited = (text: string, { start, end }: Span, edits: readonly Edit[]): string =>
  edits.map((edit, at) => text.slice(edits[at - 1]?.end ?? start, edit.start) + edit.text).join("") +
  text.slice(edits.at(-1)?.end ?? start, end);

/** Takes out a statement with its line end. */
const removal = (text: string, { start, end }: Span): Edit => ({
  start,
  end: end + (/^\r?\n/.exec(text.slice(end))?.[0].length ?? 0),
  text: "",
});

const isRelative = ({ from }: Statement): boolean => from?.startsWith(".") === true;

/** Follows the names of one file to their declarations, and copies each under a name that is free. */
class Gathering {
  readonly copies: string[] = [];
  private readonly modules: Map<string, Module>;
  /** By the path and the name that a copy was declared with, the name that it has now. */
  private readonly names = new Map<string, string>();
  private readonly taken: Set<string | undefined>;

  constructor(
    private readonly compiler: Compiler,
    private readonly main: Module,
  ) {
    this.modules = new Map([[main.path, main]]);
    const own = main.statements.filter((each) => !isRelative(each));
    this.taken = new Set(own.flatMap(({ imports, words }) => [...imports.keys(), ...words.map(({ text }) => text)]));
    for (const { imports } of main.statements.filter(isRelative))
      for (const [local] of imports) this.taken.delete(local);
  }

  renames(module: Module, { words }: Statement): Edit[] {
    // Only before a dot is `T` the namespace. Elsewhere it is a type parameter.
    const isNamespace = (word: string): boolean =>
      module.statements.some(({ imports }) => imports.get(word) === WHOLE_MODULE);
    return words
      .filter(({ text, end }) => !isNamespace(text) || module.text[end] === ".")
      .map((word) => ({ ...word, text: this.nameFor(module, word.text) }));
  }

  private nameFor(module: Module, word: string): string {
    const source = module.statements.find(({ imports }) => imports.has(word));
    const exported = source?.imports.get(word) ?? word;
    if (source && isRelative(source)) return this.nameFor(this.load(module, source, exported), exported);
    if (module === this.main) return word;
    if (source) return `import("${source.from}")${exported === WHOLE_MODULE ? "" : `.${exported}`}`;
    const declarations = module.statements.filter(({ declares }) => declares === word);
    if (declarations.length === 0) return word;
    return this.names.get(`${module.path} ${word}`) ?? this.copy(module, word, declarations);
  }

  private copy(module: Module, word: string, declarations: readonly Statement[]): string {
    let name = word;
    while (this.taken.has(name)) name += "_";
    this.taken.add(name);
    this.names.set(`${module.path} ${word}`, name);
    for (const each of declarations) {
      this.copies.push(edited(module.text, each, this.renames(module, each)).replace(/^export\s+(default\s+)?/, ""));
    }
    return name;
  }

  private load(importer: Module, { from = "" }: Statement, wanted: string): Module {
    const named = resolve(dirname(importer.path), from);
    const path = /\.[cm]?[jt]s$/.test(named) ? named.replace(/js$/, "ts") : `${named}.ts`;
    if (!existsSync(path)) throw new CannotGather();
    const module = this.modules.get(path) ?? about(from, () => parse(this.compiler, readGameFile(path)));
    const isPlain = module === this.main || module.statements.every((each) => each.declares ?? each.from);
    if (!isPlain) throw new CannotGather();
    if (!module.statements.some(({ declares }) => declares === wanted)) throw new Failure(`${from} has no ${wanted}`);
    this.modules.set(path, module);
    return module;
  }
}

/** The file with what it uses of other files at its end, in place of their imports. Failing that, the file as it is. */
export function gathered(compiler: Compiler, file: GameFile): string {
  const main = parse(compiler, file);
  const gathering = new Gathering(compiler, main);
  try {
    const edits = main.statements.flatMap((each) =>
      isRelative(each) ? removal(file.text, each) : gathering.renames(main, each),
    );
    const text = edited(file.text, { start: 0, end: file.text.length }, edits);
    return [text.trimEnd(), ...gathering.copies].join("\n\n");
  } catch (error) {
    if (error instanceof CannotGather) return file.text;
    throw error;
  }
}
