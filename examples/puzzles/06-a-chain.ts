// No number proves anything with just one other. Suppose that a cell is a mine, and follow it until a number breaks.
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 9;
  position: `
    0001###
    0001##2
    00124#2
    001####
    2233###
    ##2####
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
