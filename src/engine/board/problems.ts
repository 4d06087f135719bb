/** What can be wrong with a layout, a position or a grid. The mirror's messages have these types. */
import type { Limits } from "../core/limits.js";

export type BoardTextKinds = "a tuple of rows, a grid of cells or a multi-line string";
export type TooManyRows<Key extends string> = `${Key} must have at most ${Limits["side"]} rows`;
export type RowTooLong<
  Key extends string,
  Row extends string,
> = `${Key} row ${Row} is too long: the most is ${Limits["side"]} cells`;
export type TooManyLines<Key extends string> = `${Key} must have at most ${Limits["boardText"]} lines`;
export type NoCells<Key extends string> = `${Key} must have at least one cell`;
export type NoSafeCell = "layout must have at least one safe cell";

export type WrongWidth<
  Key extends string,
  Row extends string,
  Found extends string,
  Wanted extends string,
> = `${Key} row ${Row} is ${Found} wide, but the board is ${Wanted} wide`;

export type WrongHeight<
  Found extends string,
  Wanted extends string,
> = `position is ${Found} high, but the board is ${Wanted} high`;

// These quote the row from the bad symbol on. One character alone may be half an emoji before TypeScript 7.
export type BadLayoutSymbol<
  Cell extends string,
  Text extends string,
> = `layout has an unknown symbol at ${Cell}, where '${Text}' starts: write * for a mine and . for a safe cell`;

export type BadPositionSymbol<
  Cell extends string,
  Text extends string,
> = `position has an unknown symbol at ${Cell}, where '${Text}' starts: write # for hidden, F for a flag and 0 to 8 for open`;

export type Mismatch<
  Cell extends string,
  Glyph extends string,
  Truth extends string,
> = `position shows ${Glyph} at ${Cell}, but the layout puts ${Truth} there`;

export type AlreadyLost<
  Cell extends string,
  Glyph extends string,
> = `position shows ${Glyph} at ${Cell}, as only a lost game does: with no layout, write # or F for every cell that is not a number`;

// A grid, and wrapping

export type GridKinds = "'square', 'hex', 'knight' or a stencil such as ['.x.', 'xox', '.x.']";
export type UnknownShapeKey<Key extends string> = `shape has an unknown key, ${Key}: the keys are grid and wrap`;
export type StencilHeight<Found extends number> = `grid must have 1, 3 or 5 rows, not ${Found}`;
export type StencilMarks = "made of x for a neighbor, o for the cell itself and . for any other";
export type StencilWidths = "1, 3 or 5 cells wide";
export type NoMiddle = "grid must have exactly one o, in its middle, for the cell itself";
export type StencilSize<Found extends string> = `grid must have 2 to 8 neighbors, each an x, not ${Found}`;

export type NotMutual<
  RowTexts extends string,
  Turned extends string,
> = `grid must be the same when turned half round, so that neighbors are mutual, but '${RowTexts}' turns into '${Turned}'`;

export type TooSmallToWrap<
  Across extends string,
  Down extends string,
  Found extends string,
> = `wrap needs a board at least ${Across} wide and ${Down} high on this grid, not ${Found}`;

export type OddHeight<
  Name extends string,
  Height extends number,
> = `wrap needs an even height on a ${Name} grid, not ${Height}`;
