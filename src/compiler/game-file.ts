/** What a game file says, short of playing it: its games, their arguments, and its errors. */

import { Failure } from "../failure.js";
import { type Script, tokenize } from "../mirror/internal.js";
import type { Compiler, Diagnostic, Program, Source } from "./compiler.js";
import { findComputedGames } from "./computed.js";
import { type Choice, chooseGame, findGames, isFound, NO_GAME, type WrittenGame } from "./games.js";
import { type Outline, textAt } from "./outline.js";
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
  /** The game's two arguments as values, with every alias in them followed. A computed game has no setup. */
  readonly input: { readonly setup: Value; readonly moves: Value };
  readonly script: Script;
  /** If set, questions are about the game as it stood after so many moves. */
  readonly at?: number;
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

/** The games that are written out in a file. A syntax error is a `Failure`. */
function parse(program: Program, twin: string): { outline: Outline; written: WrittenGame[] } {
  const [error] = program.syntaxErrors(twin);
  if (error) throw new Failure(describeError(error));
  const outline = program.outline(twin);
  return { outline, written: findGames(outline) };
}

/** The games of a file: those that are written out, then those that are computed. To have none is a `Failure`. */
export function readGames(compiler: Compiler, { path, text }: GameFile): WrittenGame[] {
  const twin = { path: twinOf(path), text };
  const { outline, written } = compiler.open([twin], (program) => parse(program, twin.path));
  const games = [...written, ...findComputedGames(compiler, twin, outline, written)];
  if (games.length === 0) throw new Failure(NO_GAME);
  return games;
}

/** Has the compiler work out a game's arguments, which may be aliases or come from other files. */
export function readSource(compiler: Compiler, file: GameFile, choice: Choice): GameSource {
  const twin = twinOf(file.path);
  const source = compiler.open([{ path: twin, text: file.text }], (program) => {
    const { written } = parse(program, twin);
    if (!written.some(({ name }) => typeof choice === "string" || name === choice.name)) return undefined;
    const game = chooseGame(written, choice);
    const setup = program.valueAt(twin, game.setup);
    const moves = game.moves ? program.valueAt(twin, game.moves) : "";
    return { file, game, input: { setup, moves }, script: scriptOf(game, moves) };
  });
  if (source) return source;
  const game = isFound(choice) ? choice : chooseGame(readGames(compiler, file), choice);
  return { file, game, input: { setup: undefined, moves: "" }, script: scriptOf(game, "") };
}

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
