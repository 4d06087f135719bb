/**
 * Which of a file's errors are the user's. No tsconfig is read, and a tsconfig does two things: it brings in
 * declarations, and it loosens rules. An error that either could mend is let pass, unless a game depends on it.
 */
import { dirname } from "node:path";
import { twinOf } from "../../compiler/game-file.js";
import { type Compiler, type Diagnostic, errorsOf, type GameFile, withCompiler } from "../../compiler/index.js";
import { range } from "../../mirror/internal.js";

/** The loosest rules and the widest library. */
const LENIENT = {
  strict: false,
  target: "esnext",
  lib: ["esnext", "dom", "dom.iterable"],
  experimentalDecorators: true,
};

/** Whether a declaration is wanted: of a name, a namespace, a module or a global's member, or of an implicit `any`. */
const wantsDeclaration = ({ code, message }: Diagnostic): boolean =>
  /^Cannot find |^Invalid module name|target library|compiler option/.test(message) || (code >= 7000 && code < 8000);

/** A missing member, which an interface can gain from another file. */
const wantsMember = ({ code }: Diagnostic): boolean => [2339, 2353, 2551, 2561, 2694].includes(code);

/** An unused `ts-expect-error`, which is about the next line. What could not be found is `any`, and raises no error. */
const UNMET_EXPECTATION = 2578;

/** The names in a file that stand for a game, or for something of this package. */
function gameWords(text: string, games: readonly string[]): Set<string> {
  const imports = text.matchAll(/import\s+(?:type\s)?([^"';]*)from\s*["']typesweeper(?:\/mirror)?["']/g);
  const imported = [...imports].flatMap(([, names = ""]) => names.match(/[\w$]+/g) ?? []);
  return new Set([...games, ...imported.filter((word) => word !== "type" && word !== "as")]);
}

/** The lines of the aliases that are assertions. One that the compiler cannot judge has not passed. */
function assertionLines(compiler: Compiler, { path, text }: GameFile): Set<number> {
  const twin = twinOf(path);
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const lines = compiler
    .open([{ path: twin, text }], (program) => program.outline(twin))
    .filter(({ type }) => type.kind === "reference" && /^Assert(Won|Valid|Safe)$/.test(type.name))
    .flatMap(({ start, type }) => range(lineAt(type.end) + 1).slice(lineAt(start)));
  return new Set(lines);
}

/** The errors that a file has in any project, and those of the lines that use its `games`. */
export async function compileErrors(
  compiler: Compiler,
  file: GameFile,
  games: readonly string[],
): Promise<Diagnostic[]> {
  const errors = errorsOf(compiler, file);
  if (errors.length === 0) return [];

  const [lines, words, assertions] = [
    file.text.split("\n"),
    gameWords(file.text, games),
    assertionLines(compiler, file),
  ];
  const isAboutGames = (line: number): boolean =>
    lines[line - 1]?.match(/[\w$]+/g)?.some((word) => words.has(word)) ?? false;
  const lenient = await withCompiler(dirname(file.path), (loose) => errorsOf(loose, file), LENIENT);

  return errors.filter((error) => {
    const { line, column, code } = error;
    if (assertions.has(line)) return true;
    if (wantsDeclaration(error)) return false;
    if (code === UNMET_EXPECTATION) return isAboutGames(line + 1);
    if (isAboutGames(line)) return true;
    return !wantsMember(error) && lenient.some((other) => other.line === line && other.column === column);
  });
}
