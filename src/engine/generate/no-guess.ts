/** Moves mines until logic clears the board. This is part of the saved-game format: see docs/saved-games.md. */

import type { AnyGrid, CellName } from "../board/grid.js";
import type { Word } from "../random/word.js";
import type { Draft } from "./no-guess-draft.js";
import type { RepairInPasses } from "./no-guess-passes.js";
import type { RepairBySwaps } from "./no-guess-swaps.js";

/**
 * The mines of a board that needs no guess from `Click`, or `None`. `Source` makes the random choices.
 *
 *     return repairInPasses(mines, word) || repairBySwaps(mines, word)
 *
 * Swaps repair more boards. Passes come first all the same: a saved game has only its seed, and wherever passes
 * give a board, that is the one it was played on.
 */
export type Repair<Grid extends AnyGrid, Mines extends CellName, Click extends CellName, Source extends Word> =
  RepairInPasses<Grid, Draft<Mines, Source>, Click> extends infer Repaired extends CellName
    ? Repaired
    : RepairBySwaps<Grid, Draft<Mines, Source>, Click>;
