import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { Previous } from "../core/steps.generated.js";

/**
 * `Open`, and the cells that open when the hidden cells `Start` are revealed.
 *
 * Each step takes a whole wave, so the recursion is as deep as the region is wide, not as large as it is:
 *
 *     while (wave.size) { open = open.union(wave); wave = neighbors(blank(wave)).difference(open).difference(flags) }
 *
 * A winding corridor can need more waves than the 999 steps of one loop, so this loop calls `FloodBurst`, which takes 100.
 */
export type Flood<Field extends AnyField, Start extends CellName, Open extends CellName, Flags extends CellName> =
  Blanks<Field, Start> extends never
    ? Open | Start
    : FloodBurst<Field, Start, Open, Flags, "100"> extends Flooding<infer Wave, infer Opened>
      ? Flood<Field, Wave, Opened, Flags>
      : never;

/** A flood under way: `wave` is about to open, and `open` has opened. */
export interface Flooding<Wave extends CellName = CellName, Open extends CellName = CellName> {
  wave: Wave;
  open: Open;
}

/** Opens up to `StepsLeft` waves. */
export type FloodBurst<
  Field extends AnyField,
  Wave extends CellName,
  Open extends CellName,
  Flags extends CellName,
  StepsLeft extends string,
> = StepsLeft extends "0"
  ? Flooding<Wave, Open>
  : Blanks<Field, Wave> extends never
    ? Flooding<never, Open | Wave>
    : FloodBurst<Field, NextWave<Field, Wave, Open | Wave, Flags>, Open | Wave, Flags, Previous[StepsLeft]>;

type Blanks<Field extends AnyField, Cells extends CellName> = Exclude<Cells, Field["nonBlank"]>;

/** The cells that the blank cells of `Wave` open in their turn. `Open` already holds `Wave`. */
type NextWave<Field extends AnyField, Wave extends CellName, Open extends CellName, Flags extends CellName> = Exclude<
  Field["grid"]["neighborhood"][Blanks<Field, Wave>],
  Open | Flags
>;

/** Those of `Cells` that a reveal can open: the ones that are neither open nor flagged. */
export type Revealable<Cells extends CellName, Open, Flags> = Cells extends Open
  ? never
  : Cells extends Flags
    ? never
    : Cells;
