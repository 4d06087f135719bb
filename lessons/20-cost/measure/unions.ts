import type { Block, Count, Opened } from "./baseline.js";

type Mines = ["i2", "i5", "i8", "b9", "e9", "h9"];
type Numbered = Block<Mines[number]>;
type WithNumbers<Cells> = Cells extends Numbered ? [Cells, Count<Mines, Block<Cells>>] : [Cells, 0];

/** Each cell that is open after a click on a1, with its number. */
export type Shown = WithNumbers<Opened<Mines[number], "a1">>;
