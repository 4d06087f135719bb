/** The cells that a move opened, in the order in which they did: a text for each wave of a flood or round of a sweep. */
import type { ListCells } from "../../board/cells.js";
import type { AnyField } from "../../board/field.js";
import type { CellName } from "../../board/grid.js";
import type { Limits } from "../../core/limits.js";
import type { AnyGame } from "../../game/state.js";
import type { FloodBurst, Flooding } from "../../rules/flood.js";
import type { ChordCells } from "../../rules/moves.js";
import type { FirstRound, GoesOn, NextRound, SweepFor, Sweeping, SweepOn } from "../../rules/sweep.js";

// biome-ignore format: one case to a line
export type WavesOf<Before extends AnyGame, After extends AnyGame> =
  After["open"] extends Before["open"] ? []
  : After["lastMove"] extends `*${string}`
    ? SweepRounds<SweepFor<Before["field"], Before["progress"]>, FirstRound<Before["field"], Before["progress"]>, After["open"]>
  : After["lastMove"] extends `+${infer Cell}` ? WavesFrom<Before, After, ChordCells<Before["field"], Before["progress"], Cell>>
  : WavesFrom<Before, After, After["lastMove"]>;

/** The waves from the cells `Start`, which were revealed together. */
export type WavesFrom<Before extends AnyGame, After extends AnyGame, Start extends CellName> = Waves<
  After["field"],
  Flooding<Start, never>,
  Before["open"] | After["flags"]
>;

/** Runs the flood one wave at a time, and writes each out. Past the limit, one last entry says that there are more. */
// biome-ignore format: a flat ladder
type Waves<Field extends AnyField, Now extends Flooding, Walls extends CellName, Done extends string[] = []> =
  Now["wave"] extends never ? Done
  : Done["length"] extends Limits["tracedWaves"] ? [...Done, "and more"]
  : [ListCells<Field["grid"], Now["wave"]>, FloodBurst<Field, Now["wave"], Now["reached"], Walls, "1">] extends [infer Text extends string, infer Later extends Flooding]
    ? Waves<Field, Later, Walls, [...Done, Text]>
  : never;

/** The same for a sweep, which ends with the cells `Final` open. */
// biome-ignore format: a flat ladder
type SweepRounds<On extends SweepOn, Sweep extends Sweeping, Final extends CellName, Done extends string[] = []> =
  Sweep["start"] extends never ? Done
  : Done["length"] extends Limits["tracedWaves"] ? [...Done, "and more"]
  : GoesOn<On, Sweep> extends false ? [...Done, Gained<On, Sweep["open"], Final>]
  : NextRound<On, Sweep["open"], Sweep["flags"], Sweep["start"]> extends infer Later extends Sweeping
    ? SweepRounds<On, Later, Final, [...Done, Gained<On, Sweep["open"], Later["open"]>]>
  : never;

type Gained<On extends SweepOn, Before extends CellName, After extends CellName> = ListCells<
  On["field"]["grid"],
  Exclude<After, Before>
>;
