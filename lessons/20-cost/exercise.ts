// Lesson 20. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { IsEmpty, Without } from "../parts.js";
import type { NearColumns, NearRows } from "./tables.js";

/** A set of cells such as `"a1" | "e5"`, together with all their neighbors. */
export type Block<Cells> = "TODO";

/** The blocks of the wave's cells that are not `Numbered`, without the cells that are `Open`. */
export type NextWave<Wave, Numbered, Open> = "TODO";

/** The set of open cells, once this wave and all that follow it have opened. */
export type FloodWaves<Wave, Numbered, Open = never> = "TODO";

/** The set of cells that open when `Start` is revealed. `Mines` is a set too. */
export type Opened<Mines, Start> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
