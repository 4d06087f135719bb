// The numbers alone prove no cell safe. Count the mines that they need, and compare that with the total.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 13;
  position: `
    0001111#
    0001#23#
    221223##
    ##21#222
    4#322211
    ##4##1##
    ###21111
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
