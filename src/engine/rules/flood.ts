import type { AnyField } from "../board/field.js";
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
export type Flood<Field extends AnyField, Start extends string, Open extends string, Flags extends string> = [
  Start,
] extends [Field["nonBlank"]]
  ? Open | Start
  : FloodBurst<Field, Start, Open, Flags, "100"> extends [infer Wave extends string, infer Seen extends string]
    ? Flood<Field, Wave, Seen, Flags>
    : never;

type FloodBurst<
  Field extends AnyField,
  Wave extends string,
  Open extends string,
  Flags extends string,
  Fuel extends string,
> = Fuel extends "0"
  ? [Wave, Open]
  : [Wave] extends [Field["nonBlank"]]
    ? [Wave, Open]
    : FloodBurst<Field, NextWave<Field, Wave, Open | Wave, Flags>, Open | Wave, Flags, Previous[Fuel]>;

/** The cells that the blank cells of `Wave` open in their turn. `Open` already holds `Wave`. */
export type NextWave<
  Field extends AnyField,
  Wave extends string,
  Open extends string,
  Flags extends string,
> = Revealable<Field["grid"]["neighborhood"][Exclude<Wave, Field["nonBlank"]>], Open, Flags>;

/** Those of `Cells` that a reveal can open: the ones that are neither open nor flagged. */
export type Revealable<Cells extends string, Open, Flags> = Cells extends Open
  ? never
  : Cells extends Flags
    ? never
    : Cells;
