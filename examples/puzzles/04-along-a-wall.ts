// The patterns work on a side too. Look for a number whose hidden neighbors all touch another number.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 13;
  position: `
    001#####
    001#####
    222#####
    ##3#####
    ########
    ########
    ########
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
