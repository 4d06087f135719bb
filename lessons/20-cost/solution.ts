import type { IsEmpty, Without } from "../parts.js";
import type { NearColumns, NearRows } from "./tables.js";

/** A set of cells such as `"a1" | "e5"`, together with all their neighbors. */
export type Block<Cells> = Cells extends `${infer Column extends keyof NearColumns}${infer Row extends keyof NearRows}`
  ? `${NearColumns[Column]}${NearRows[Row]}`
  : never;

/** The blocks of the wave's cells that are not `Numbered`, without the cells that are `Open`. */
export type NextWave<Wave, Numbered, Open> = Without<Block<Without<Wave, Numbered>>, Open>;

/** The set of open cells, once this wave and all that follow it have opened. */
export type FloodWaves<Wave, Numbered, Open = never> =
  IsEmpty<Wave> extends true ? Open : FloodWaves<NextWave<Wave, Numbered, Open | Wave>, Numbered, Open | Wave>;

/** The set of cells that open when `Start` is revealed. `Mines` is a set too. */
export type Opened<Mines, Start> = FloodWaves<Start, Block<Mines>>;
