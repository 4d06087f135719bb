import type { Outside } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { Previous } from "../core/steps.generated.js";

/** `Open`, and the cells that open when the hidden cells `Start` are revealed. */
export type Flood<Field extends AnyField, Start extends CellName, Open extends CellName, Flags extends CellName> =
  BlanksAmong<Field, Start> extends never ? Open | Start : Open | Region<Field, Start, Open | Flags>;

/**
 * The cells that a flood reaches from `Wave`, if it may not enter `Walls`.
 *
 * Each step takes a whole wave, so the recursion is as deep as the region is wide, not as large as it is:
 *
 *     while (wave.size) { reached = reached.union(wave); wave = neighbors(blank(wave)).difference(reached).difference(walls) }
 *
 * To add to a union is to copy it. So `Reached` starts empty, and not as the cells that are open already, with which a
 * 100×100 game would take nearly twice the time.
 *
 * A winding corridor can need more waves than the 999 steps of one loop, so this loop calls `FloodBurst`, which takes 100.
 */
export type Region<
  Field extends AnyField,
  Wave extends CellName,
  Walls extends CellName,
  Reached extends CellName = never,
> =
  FloodBurst<Field, Wave, Reached, Walls, "100"> extends Flooding<infer Later, infer Further>
    ? [Later] extends [never]
      ? Further
      : Region<Field, Later, Walls, Further>
    : never;

/** A flood under way: `wave` is about to open, and `reached` has opened. */
export interface Flooding<Wave extends CellName = CellName, Reached extends CellName = CellName> {
  wave: Wave;
  reached: Reached;
}

/** Opens up to `StepsLeft` waves. */
export type FloodBurst<
  Field extends AnyField,
  Wave extends CellName,
  Reached extends CellName,
  Walls extends CellName,
  StepsLeft extends string,
> = StepsLeft extends "0"
  ? Flooding<Wave, Reached>
  : BlanksAmong<Field, Wave> extends never
    ? Flooding<never, Reached | Wave>
    : FloodBurst<Field, NextWave<Field, Wave, Reached | Wave, Walls>, Reached | Wave, Walls, Previous[StepsLeft]>;

type BlanksAmong<Field extends AnyField, Cells extends CellName> = Exclude<Cells, Field["nonBlank"]>;

/** The cells that the blank cells of `Wave` open in their turn. `Reached` already holds `Wave`. */
type NextWave<Field extends AnyField, Wave extends CellName, Reached, Walls> = Outside<
  Field["grid"]["neighborhood"][BlanksAmong<Field, Wave>],
  Reached,
  Walls
>;
