// Two 1s, starting from the edge of the board. Where must the first one's mine be, and what does that leave the
// second?
import type { AssertSafe, Minesweeper } from "typesweeper";

// Hover for the board with its letters and numbers.
export type Puzzle = Minesweeper<{
  mines: 4;
  position: `
    #####
    #####
    11###
  `;
}>;

// Name a hidden cell that logic proves safe, such as "a1". The file then compiles.
export type Answer = AssertSafe<Puzzle, "">;
