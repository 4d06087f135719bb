// Corners that share no number still share the total. What one of them must hold decides another.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 13;
  position: `
    002###1#
    002#311#
    00111122
    110113##
    #113#4##
    232##322
    #2#32100
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
