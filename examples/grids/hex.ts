// Hover over `Game`. Even rows stand half a cell to the right, so each cell has six neighbors.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<{ level: "beginner"; seed: 1; noGuess: true; grid: "hex" }, "e5 !a6 ?">;
