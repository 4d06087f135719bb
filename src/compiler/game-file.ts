/** What a game file says, short of playing it: its games, their arguments, and its errors. */

import { Failure } from "../failure.js";
import { type Script, tokenize } from "../mirror/internal.js";
import type { Compiler, Diagnostic, Program, Source } from "./compiler.js";
import { type Choice, chooseGame, findGames, NO_GAME, type WrittenGame } from "./games.js";
import { textAt } from "./outline.js";
import type { Value } from "./value.js";

/** A game file's text, which need not be what is on disk. The path is where its imports start from. */
export interface GameFile {
  readonly path: string;
  readonly text: string;
}

/** One game of a file, not yet played. */
export interface GameSource {
  readonly file: GameFile;
  readonly game: WrittenGame;
  /** The game's two arguments as values, with every alias in them followed. */
  readonly input: { readonly setup: Value; readonly moves: Value };
  readonly script: Script;
}

/** A name beside the file's own, so that any extension compiles and a file that imports this one still finds it. */
export const twinOf = (path: string, use = "typesweeper"): string =>
  `${path}.${use}.${/\.tsx$/i.test(path) ? "tsx" : "ts"}`;

export const describeError = ({ line, column, code, message }: Diagnostic): string =>
  `line ${line}, column ${column}: ${message} (TS${code})`;

/** Moves as one text, whether they are a string or a tuple of strings. */
export const movesText = (moves: Value): string =>
  [moves]
    .flat()
    .filter((each: Value) => typeof each === "string")
    .join(" ");

export const scriptOf = ({ isLive }: WrittenGame, moves: Value): Script =>
  tokenize(movesText(moves), isLive ? "live" : "plain");

/** Asks about a file's games. A file without one, or with a syntax error, is a `Failure`. */
function withGames<Answer>(
  compiler: Compiler,
  { path, text }: GameFile,
  ask: (games: WrittenGame[], program: Program, twin: string) => Answer,
): Answer {
  const twin = twinOf(path);
  return compiler.open([{ path: twin, text }], (program) => {
    const [error] = program.syntaxErrors(twin);
    if (error) throw new Failure(describeError(error));
    const games = findGames(program.outline(twin));
    if (games.length === 0) throw new Failure(NO_GAME);
    return ask(games, program, twin);
  });
}

/** The games of a file, in order. */
export const readGames = (compiler: Compiler, file: GameFile): WrittenGame[] =>
  withGames(compiler, file, (games) => games);

/** Has the compiler work out a game's arguments, which may be aliases or come from other files. */
export const readSource = (compiler: Compiler, file: GameFile, choice: Choice): GameSource =>
  withGames(compiler, file, (games, program, twin) => {
    const game = chooseGame(games, choice);
    const setup = program.valueAt(twin, game.setup);
    const moves = game.moves ? program.valueAt(twin, game.moves) : "";
    return { file, game, input: { setup, moves }, script: scriptOf(game, moves) };
  });

/** Checks the whole file, which plays all its games. */
export function errorsOf(compiler: Compiler, { path, text }: GameFile, beside: readonly Source[] = []): Diagnostic[] {
  const twin = twinOf(path);
  return compiler.open([{ path: twin, text }, ...beside], (program) => program.diagnostics(twin));
}

/** The compiler answers `any` when it meets an error. Only checking the whole file tells which. */
export function whyNoAnswer(compiler: Compiler, { file, game }: GameSource): Failure {
  const errors = errorsOf(compiler, file);
  const lineAt = (end: number): number => textAt(file.text, { start: 0, end }).split("\n").length;
  const [first, last] = [lineAt(game.alias.type.start), lineAt(game.alias.type.end)];
  const error = errors.find(({ line }) => line >= first && line <= last) ?? errors[0];
  return new Failure(
    error ? describeError(error) : `TypeScript ${compiler.version} gave up on ${game.name}: it is too large`,
  );
}
