// Hover over `Game`. Opposite edges are joined, so a1 touches i9, and its opening shows in all four corners.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<{ level: "beginner"; seed: 1; noGuess: true; wrap: true }, "a1 ?">;
