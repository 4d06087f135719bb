import type { Compiler, Diagnostic } from "./compiler.js";
import { Failure } from "./failure.js";
import { findGames, PROBES, probeText, type WrittenGame } from "./games.js";
import { isPlain, type Value } from "./value.js";

/** A game file's text, which need not be what is on disk. The path is where its imports start from. */
export interface GameFile {
  readonly path: string;
  readonly text: string;
}

export interface Board {
  readonly status: "ready" | "playing" | "won" | "lost" | "invalid";
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly problem: string | undefined;
}

export const isOver = ({ status }: Board): boolean => status === "won" || status === "lost";

/** What the compiler can say about one game. */
export interface Answers {
  readonly board: Board;
  /** Why the last move did nothing, if it did nothing. */
  readonly note: string | undefined;
  readonly hint: { readonly cell: string | undefined; readonly reason: string };
  /** The game's two arguments as values, with every alias in them followed. */
  readonly input: { readonly setup: Value; readonly moves: Value };
}

/** A name beside the file's own, so that any extension compiles and a file that imports this one still finds it. */
const twinOf = (path: string): string => `${path}.typesweeper.${/\.tsx$/i.test(path) ? "tsx" : "ts"}`;

const describe = ({ line, column, code, message }: Diagnostic): string =>
  `line ${line}, column ${column}: ${message} (TS${code})`;

/** The games of a file, in order. A file without one, or with a syntax error, is a `Failure`. */
export function readGames(compiler: Compiler, { path, text }: GameFile): WrittenGame[] {
  const twin = twinOf(path);
  return compiler.open([{ path: twin, text }], (program) => {
    const [error] = program.syntaxErrors(twin);
    if (error) throw new Failure(describe(error));
    const games = findGames(program.outline(twin));
    if (games.length > 0) return games;
    throw new Failure('holds no game. A game looks like: export type Game = Minesweeper<{ level: "beginner" }, "e5">');
  });
}

/** Has the compiler evaluate one game. Each call is a program of its own, with a whole budget of instantiations. */
export function evaluate<Question extends keyof Answers>(
  compiler: Compiler,
  { path, text }: GameFile,
  game: WrittenGame,
  questions: readonly Question[],
): Pick<Answers, Question> {
  const twin = twinOf(path);
  const values = compiler.open([{ path: twin, text: probeText(text, game) }], (program) =>
    questions.map((question) => [question, program.value(twin, PROBES[question])] as const),
  );
  if (values.every(([question, value]) => question === "input" || isPlain(value))) {
    return Object.fromEntries(values) as unknown as Pick<Answers, Question>;
  }
  // The compiler answers `any` when it meets an error. Only checking the whole file tells which.
  const errors = compiler.open([{ path: twin, text }], (program) => program.diagnostics(twin));
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const error =
    errors.find(({ line }) => line >= lineAt(game.type.start) && line <= lineAt(game.type.end)) ?? errors[0];
  throw new Failure(
    error ? describe(error) : `TypeScript ${compiler.version} gave up on ${game.name}: it is too large`,
  );
}
