// There is more than one way to meet the numbers, but they do not all use the same number of mines.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 9;
  position: `
    000001#
    000002#
    000113#
    0012#3#
    122#3##
    #2#22##
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
