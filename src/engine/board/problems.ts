/** What can be wrong with a layout or a position. The mirror's messages have these types. */
import type { Limits } from "../core/limits.js";
import type { CellName } from "./grid.js";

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
  Cell extends CellName,
  Text extends string,
> = `layout has an unknown symbol at ${Cell}, where '${Text}' starts: write * for a mine and . for a safe cell`;

export type BadPositionSymbol<
  Cell extends CellName,
  Text extends string,
> = `position has an unknown symbol at ${Cell}, where '${Text}' starts: write # for hidden, F for a flag and 0 to 8 for open`;

export type Mismatch<
  Cell extends CellName,
  Shown extends string,
  Truth extends string,
> = `position shows ${Shown} at ${Cell}, but the layout puts ${Truth} there`;

export type AlreadyLost<
  Cell extends CellName,
  Shown extends string,
> = `position shows ${Shown} at ${Cell}, as only a lost game does: with no layout, write # or F for every cell that is not a number`;
