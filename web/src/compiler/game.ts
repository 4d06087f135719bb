// Has the compiler play a game file. The reader keeps its checker, so a click costs one move and not the whole game.
import ts from "typescript";
import { isOver, isRisks } from "../../../src/compiler/answers.js";
import { type GameFile, type GameSource, movesText, readGames, readSource } from "../../../src/compiler/game-file.js";
import { libraryCompiler } from "../../../src/compiler/library.js";
import { type Literals, literalsOf } from "../../../src/compiler/literals.js";
import { type Edit, removeMoves } from "../../../src/compiler/moves.js";
import { GameReader, type Reading as GameReading } from "../../../src/compiler/reader.js";
import { adviceOn, describeLoss, describeScore } from "../../../src/compiler/remarks.js";
import { isPlain } from "../../../src/compiler/value.js";
import { Failure } from "../../../src/failure.js";
import { gridOf, splitMove } from "../../../src/mirror/internal.js";
import { mirrorAgrees } from "./mirror.js";
import { createProgram } from "./project.js";
import type { Analysis, Played, Reading } from "./reading.js";

export const reader = new GameReader(libraryCompiler(ts, createProgram));

/** A file, and which of its games is meant. */
interface Chosen {
  readonly text: string;
  readonly name: string | undefined;
}

const fileOf = (text: string): GameFile => ({ path: "/game.ts", text });

/** The first game stands in for one that the file no longer has. */
function sourceOf({ text, name }: Chosen): GameSource {
  const first = () => readSource(reader.compiler, fileOf(text), "first");
  return name === undefined ? first() : unlessFailure(() => readSource(reader.compiler, fileOf(text), { name }), first);
}

/** A `Failure` is the file's fault. Anything else is the compiler's, and ends this worker. */
function unlessFailure<Answer, Otherwise>(work: () => Answer, otherwise: (message: string) => Otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return otherwise(error.message);
    throw error;
  }
}

function literalsIn({ file, game, input }: GameSource): Literals | undefined {
  const holder = game.aliasedMoves ?? game.moves;
  return holder && literalsOf(file.text, holder, movesText(input.moves));
}

/** How many moves come before the one that ends at the caret, if more typing could make it another: `n1`, `n16`. */
function movesBeforeUnfinished(source: GameSource, caret: number): number | undefined {
  const [{ script }, literals] = [source, literalsIn(source)];
  const index = script.moves.findIndex(
    ({ end }) => literals && end > literals.from && literals.offsetOf(end) === caret,
  );
  const move = script.moves[index];
  const [, row] = (move && /^[a-z!+]*(\d*)$/i.exec(splitMove(move.text)[1])) ?? [];
  if (row === undefined) return undefined;
  return Number(row) * 10 <= reader.ask(source, "board", index).rows.length ? index : undefined;
}

/** The file with spaces for its moves from this one on. Everything else keeps its place. */
function blankedFrom(source: GameSource, index: number): string {
  const [units, literals] = [source.file.text.split(""), literalsIn(source)];
  for (const { start, end } of literals ? source.script.moves.slice(index) : []) {
    units.fill(" ", literals?.offsetOf(start), literals?.offsetOf(end));
  }
  return units.join("");
}

function play(chosen: Chosen, caret: number | undefined): Played {
  const [started, countedBefore] = [performance.now(), reader.instantiations];
  const source = sourceOf(chosen);
  const heldFrom = caret === undefined ? undefined : movesBeforeUnfinished(source, caret);
  const [board, note] = [reader.ask(source, "board", heldFrom), reader.ask(source, "note", heldFrom)];
  const size = { width: board.rows[0]?.length ?? 0, height: board.rows.length };
  const grid = gridOf({ ...size, mines: 0, ...reader.ask(source, "shape", heldFrom) });
  const milliseconds = performance.now() - started;
  const { moves, unfinished } = source.script;
  return {
    source,
    board,
    grid,
    note,
    setup: isPlain(source.input.setup) ? source.input.setup : undefined,
    moves: moves.slice(0, heldFrom).map((move) => move.text),
    unfinished: (heldFrom === undefined ? unfinished : moves[heldFrom])?.text,
    textWithoutHeld: heldFrom === undefined ? undefined : blankedFrom(source, heldFrom),
    cost: { version: ts.version, milliseconds, instantiations: reader.instantiations - countedBefore },
  };
}

/** Plays a game of the file. `caret` is where the player is typing. */
export function readGame({ caret, ...chosen }: Chosen & { caret: number | undefined }): Reading {
  // A failure's words follow the name of a file, or give their own place.
  const fault = (message: string) => message.replace(/^line/, "Line").replace(/^(?=[a-z])/, "The file ");
  return unlessFailure(
    () => play(chosen, caret),
    (message) => ({ fault: fault(message) }),
  );
}

interface Wanted {
  readonly hint: boolean;
  readonly odds: boolean;
}

function oddsOn(source: GameSource): Analysis {
  const odds = reader.ask(source, "odds");
  return isRisks(odds) ? { odds } : { oddsProblem: odds.problem };
}

function findings(played: GameReading, wanted: Wanted): Analysis {
  if (played.board.problem) return {};
  if (isOver(played.board)) return { score: describeScore(reader, played), loss: describeLoss(reader, played) };
  return { ...(wanted.hint && { advice: adviceOn(reader, played) }), ...(wanted.odds && oddsOn(played)) };
}

export function analyseGame({ source, ...wanted }: Wanted & { source: GameSource }): Analysis {
  const [board, moveCount] = [reader.ask(source, "board"), reader.ask(source, "moveCount")];
  const found = findings({ ...source, board, shape: reader.ask(source, "shape"), moveCount, note: undefined }, wanted);
  return { ...found, mirrorAgrees: mirrorAgrees(source, board, found) };
}

/** The edit that takes back the last move, if the game spells one out. */
export function takeBackMove(chosen: Chosen): Edit | undefined {
  return unlessFailure(
    () => removeMoves(sourceOf(chosen)),
    () => undefined,
  );
}

/** The names of the file's games. To tell that a type is a game is to compute it, so a click must not wait for this. */
export function listGames({ text }: { text: string }): string[] {
  return unlessFailure(
    () => readGames(reader.compiler, fileOf(text)).map(({ name }) => name),
    () => [],
  );
}
