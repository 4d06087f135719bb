// What the compiler's worker says of a game file, as plain data.
import type { Board, Risks } from "../../../src/compiler/answers.js";
import type { GameSource } from "../../../src/compiler/game-file.js";
import type { Advice } from "../../../src/compiler/remarks.js";
import type { Value } from "../../../src/compiler/value.js";
import type { Grid } from "../../../src/mirror/internal.js";

export type Reading = Played | Fault;

/** A game as the compiler played it. */
export interface Played {
  readonly source: GameSource;
  readonly board: Board;
  /** Its size and shape, to draw it by. */
  readonly grid: Grid;
  readonly note: string | undefined;
  /** Unless it holds something that is no literal. */
  readonly setup: Value;
  /** The moves that were played, or tried, such as `["e5", "!a1"]`. */
  readonly moves: readonly string[];
  /** A move that is still being typed, and so was not played. */
  readonly unfinished: string | undefined;
  /** Where the file's own type plays that move all the same, which might give a mine away: the file with it blanked out. */
  readonly textWithoutHeld: string | undefined;
  readonly cost: { readonly version: string; readonly milliseconds: number; readonly instantiations: number };
}

/** Why a text gives no board. */
export interface Fault {
  readonly fault: string;
  /** Set when the compiler never finished. */
  readonly stopped?: true;
}

/** What can cost more than the board, and so comes after it. */
export interface Analysis {
  readonly advice?: Advice;
  readonly odds?: Risks;
  /** Why there are no odds, though they were asked for. */
  readonly oddsProblem?: string;
  /** After a loss: that move's risk, and whether a safe cell was left. */
  readonly loss?: string | undefined;
  /** After a win: 3BV, moves and efficiency. */
  readonly score?: string | undefined;
  readonly mirrorAgrees?: boolean | undefined;
}

export const isPartial = (reading: Reading): boolean => "board" in reading && reading.textWithoutHeld !== undefined;

/** After a bad move the game stands still. */
export const isUnderWay = (reading: Reading | undefined): reading is Played =>
  reading !== undefined &&
  "board" in reading &&
  ["ready", "playing"].includes(reading.board.status) &&
  reading.board.problem === undefined;

/** A computed game, such as `Show<Solve<G>>`, has no place for a move. */
export const takesMoves = (reading: Reading | undefined): reading is Played =>
  isUnderWay(reading) && !reading.source.game.isComputed;
