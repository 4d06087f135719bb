// The same again, with more numbers in play.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 13;
  position: `
    001111#1
    001#33#1
    0012##21
    122223#2
    2##212##
    ###4####
    ########
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
