/** Everything that the mirror says. Each message has the type of its twin, so the two cannot drift apart. */

import type * as Board from "../../engine/board/problems.js";
import type { LevelNames } from "../../engine/board/sizes.js";
import type { MustBe } from "../../engine/core/input.js";
import type { WholeFrom } from "../../engine/core/range.js";
import type { Clash, Needs, NoBoard, UnknownKey } from "../../engine/game/options.js";
import type { CellKinds, PairOffBoard } from "../../engine/game/single.js";
import type { AfterEnd, BadMove, NoLayout, RepairFailed, TooManyMoves } from "../../engine/game/turn.js";
import type { EarlyQuestion, NeedsCell, NotAMove, OffBoard } from "../../engine/moves/notation.js";
import type { MovesKinds, MovesTooLong, TooManyItems } from "../../engine/moves/script.js";
import type { TooManyBits } from "../../engine/random/bits.js";
import type { TooManyDraws } from "../../engine/random/problems.js";
import type { SeedKinds, SeedTooLong } from "../../engine/random/seed.js";
import type { SymbolKinds, ThemeKinds, ThemeNames, UnknownFace } from "../../engine/view/themes.js";
import { LIMITS } from "./limits.js";
import { clip, firstKey, quote } from "./text.js";

// A value of the wrong kind

export const mustBe = (key: string, wanted: string, value: unknown): MustBe<string, string, string> =>
  `${key} must be ${wanted}, not ${quote(value)}`;
export const wholeFrom = (low: number, high: number): WholeFrom<string, string> =>
  `a whole number from ${low} to ${high}`;
export const notText = (key: string, value: unknown): string => mustBe(key, "text", value);
export const notAGame = (value: unknown): string => mustBe("the game", "a result of newGame, play or a move", value);

// The keys of a setup

export const notASetup = (value: unknown): string => mustBe("setup", "an object", value);
export const unknownKey = (keys: readonly string[]): UnknownKey<string> =>
  `setup has an unknown key, ${firstKey(keys)}: the keys are level, width, height, mines, seed, firstClick, noGuess, layout, position, grid, wrap and theme`;
export const clash = (key: string, other: string): Clash<string, string> =>
  `${key} cannot go with ${other}: leave one of them out`;
export const needs = (key: string, other: string): Needs<string, string> => `${key} needs ${other} too`;
export const noBoard: NoBoard = "setup needs a level, or a width, height and mines, or a layout";

// The values of a setup

export const levelNames: LevelNames = "easy, beginner, intermediate or expert";
export const notALevel = (value: unknown): string => mustBe("level", levelNames, value);
export const tooManyDraws = (least: number, mines: number): TooManyDraws<"mines", string, string> =>
  `mines must be at most ${LIMITS.draws}, or at least ${least}, on a board this large, not ${mines}`;
export const notASeed = (value: unknown): string =>
  mustBe("seed", "a whole number, printable ASCII text or a tuple of bits" satisfies SeedKinds, value);
export const notABit = (value: unknown): string => mustBe("each bit of seed", "'0' or '1'", value);
export const tooManyBits = (count: number): TooManyBits<"seed", number> => `seed must be at most 32 bits, not ${count}`;
export const seedTooLong: SeedTooLong = `seed must be at most ${LIMITS.seedText} characters long`;
export const notAFirstClickRule = (value: unknown): string => mustBe("firstClick", "'opening' or 'safe'", value);

// Themes

export const notATheme = (value: unknown): string =>
  mustBe("theme", "'ascii', 'shade', 'emoji' or a table of symbols" satisfies ThemeKinds, value);
export const notAThemeName = (value: unknown): string =>
  mustBe("theme base", "'ascii', 'shade' or 'emoji'" satisfies ThemeNames, value);
export const notASymbol = (face: string, value: unknown): string =>
  mustBe(`theme symbol ${face}`, `1 to ${LIMITS.symbol} characters` satisfies SymbolKinds, value);
export const unknownFace = (keys: readonly string[]): UnknownFace<string> =>
  `theme has an unknown key, ${firstKey(keys)}: the keys are base, #, F, X, *, W and 0 to 8`;

// Layouts and positions. `key` says which of the two, and `y` counts from 0.

export const notBoardText = (key: string, value: unknown): string =>
  mustBe(key, "a tuple of rows, a grid of cells or a multi-line string" satisfies Board.BoardTextKinds, value);
export const notARow = (key: string, y: number, value: unknown): string =>
  mustBe(`${key} row ${y + 1}`, "text or a tuple of cells", value);
export const eachCellOf = (key: string, y: number): string => `each cell of ${key} row ${y + 1}`;
export const tooManyRows = (key: string): Board.TooManyRows<string> => `${key} must have at most ${LIMITS.side} rows`;
export const tooManyLines = (key: string): Board.TooManyLines<string> =>
  `${key} must have at most ${LIMITS.boardText} lines`;
export const rowTooLong = (key: string, y: number): Board.RowTooLong<string, string> =>
  `${key} row ${y + 1} is too long: the most is ${LIMITS.side} cells`;
export const wrongWidth = (
  key: string,
  y: number,
  found: number,
  wanted: number,
): Board.WrongWidth<string, string, string, string> =>
  `${key} row ${y + 1} is ${found} wide, but the board is ${wanted} wide`;
export const wrongHeight = (found: number, wanted: number): Board.WrongHeight<string, string> =>
  `position is ${found} high, but the board is ${wanted} high`;
export const noCells = (key: string): Board.NoCells<string> => `${key} must have at least one cell`;
export const noSafeCell: Board.NoSafeCell = "layout must have at least one safe cell";
export const badLayoutSymbol = (cell: string, text: string): Board.BadLayoutSymbol<string, string> =>
  `layout has an unknown symbol at ${cell}, where '${clip(text)}' starts: write * for a mine and . for a safe cell`;
export const badPositionSymbol = (cell: string, text: string): Board.BadPositionSymbol<string, string> =>
  `position has an unknown symbol at ${cell}, where '${clip(text)}' starts: write # for hidden, F for a flag and 0 to 8 for open`;
export const mismatch = (cell: string, shown: string, content: string): Board.Mismatch<string, string, string> =>
  `position shows ${shown} at ${cell}, but the layout puts ${content === "*" ? "a mine" : content} there`;
export const alreadyLost = (cell: string, shown: string): Board.AlreadyLost<string, string> =>
  `position shows ${shown} at ${cell}, as only a lost game does: with no layout, write # or F for every cell that is not a number`;

// A grid, and wrapping

export const notAGrid = (value: unknown): string =>
  mustBe(
    "grid",
    "'square', 'hex', 'knight' or a stencil such as ['.x.', 'xox', '.x.']" satisfies Board.GridKinds,
    value,
  );
export const unknownShapeKey = (keys: readonly string[]): Board.UnknownShapeKey<string> =>
  `shape has an unknown key, ${firstKey(keys)}: the keys are grid and wrap`;
export const stencilHeight = (rows: number): Board.StencilHeight<number> =>
  `grid must have 1, 3 or 5 rows, not ${rows}`;
export const stencilMarks: Board.StencilMarks = "made of x for a neighbor, o for the cell itself and . for any other";
export const stencilWidths: Board.StencilWidths = "1, 3 or 5 cells wide";
export const noMiddle: Board.NoMiddle = "grid must have exactly one o, in its middle, for the cell itself";
export const stencilSize = (count: number): Board.StencilSize<string> =>
  `grid must have 2 to 8 neighbors, each an x, not ${count}`;
export const notMutual = (rows: string, turned: string): Board.NotMutual<string, string> =>
  `grid must be the same when turned half round, so that neighbors are mutual, but '${rows}' turns into '${turned}'`;
export const tooSmallToWrap = (
  across: number,
  down: number,
  size: string,
): Board.TooSmallToWrap<string, string, string> =>
  `wrap needs a board at least ${across} wide and ${down} high on this grid, not ${size}`;
export const oddHeight = (name: string, height: number): Board.OddHeight<string, number> =>
  `wrap needs an even height on a ${name} grid, not ${height}`;

// The moves as a whole

export const notMoves = (value: unknown): string =>
  mustBe("moves", "a string or a tuple of strings" satisfies MovesKinds, value);
export const eachItemOfMoves = "each item of moves";
export const tooManyItems: TooManyItems = `moves must have at most ${LIMITS.items} items`;
export const movesTooLong = (most: number): MovesTooLong<string> =>
  `moves must be at most ${most} characters long in this game`;
export const notACell = (value: unknown): string =>
  mustBe("the cell", "a name such as 'e5', or [x, y]" satisfies CellKinds, value);

// One move. Each message after `badMove` is a `why` for it.

export const badMove = (number: number, text: string, why: string): BadMove<string, string, string> =>
  `move ${number} (${clip(text)}) ${why}`;
export const notAMove: NotAMove = "is not a move: write a1 to reveal, !a1 to flag or +a1 to chord";
export const needsCell = (verb: string): NeedsCell<string> => `needs a cell after it, as in ${verb} a1`;
export const earlyQuestion: EarlyQuestion = "asks for a hint, which only works at the very end";
export const offBoard = (lastColumn: string, lastRow: number): OffBoard<string, string> =>
  `is off the board: columns are a to ${lastColumn}, rows 1 to ${lastRow}`;
export const pairOffBoard = (width: number, height: number): PairOffBoard<number, number> =>
  `is off the board: x is a whole number from 0 and below ${width}, y from 0 and below ${height}`;
export const afterEnd = (status: string): AfterEnd<string> =>
  `comes after the end: the game is ${status}, so take the move out or start a new game`;
export const tooManyMoves: TooManyMoves = `is one too many: a game has at most ${LIMITS.moves} moves`;
export const noLayout: NoLayout =
  "needs a layout, since nobody knows what is under a hidden cell: a position alone takes only flags";
export const repairFailed: RepairFailed =
  "found no board that needs no guess: try another seed, fewer mines or a smaller board";
