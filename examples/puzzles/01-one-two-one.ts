// The best-known pattern. The 2 needs two of its three hidden neighbors, and each 1 can give it only one.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 3;
  position: `
    ###
    ###
    121
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
