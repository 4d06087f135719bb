// Lesson 24. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Block } from "../named.js";
import type { CountCells, Minus, Table, Tally } from "./counting.js";

/** What the solver knows: the cells that are open, and the mines that it has proved. */
export interface Knowledge<Open extends string = string, Mines extends string = string> {
  open: Open;
  mines: Mines;
}

/** What one open cell says: exactly `need` of the cells in `unknown` are mines. */
export interface Clue<Unknown extends string = string, Need extends Tally = Tally> {
  unknown: Unknown;
  need: Need;
}

/** The clue of each open cell of `Cells`, as a set. A cell with no unknown neighbor gives none. */
export type CluesAt<Numbers extends Table, Known extends Knowledge, Cells extends string> = "TODO";

/** The cells that any one of a set of clues proves safe. */
export type SafeBy<Clues> = "TODO";

/** The cells that any one of a set of clues proves to be mines. */
export type MinesBy<Clues> = "TODO";

/** What is known once no single clue proves any more. A cell that is proved safe is opened. */
export type Deduce<Numbers extends Table, Known extends Knowledge> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
