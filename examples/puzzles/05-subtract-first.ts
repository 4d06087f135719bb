// Find the mines that one number proves, and take them off the numbers round them. A pattern appears.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 13;
  position: `
    000001##
    0011112#
    111#212#
    #212####
    #312####
    ########
    ########
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
