/** Why a move changed nothing. */
import type { CellName } from "../board/grid.js";

export type AlreadyOpen<Cell extends CellName> = `${Cell} is already open`;
export type Flagged<Cell extends CellName> = `${Cell} is flagged: take the flag off with !${Cell} before you reveal it`;
export type CannotFlag<Cell extends CellName> = `${Cell} is open, so it cannot be flagged`;
export type NotOpen<Cell extends CellName> = `${Cell} is not open, and a chord needs an open number`;
export type NothingToChord<Cell extends CellName> = `${Cell} has no neighbor left to open`;
export type NothingToSweep = "no number settles a flag or a chord, so there is nothing to sweep";
export type FlagsDiffer<
  Cell extends CellName,
  Needed extends string,
  Found extends string,
> = `a chord on ${Cell} needs as many flags round it as its number, ${Needed}, but it has ${Found}`;
