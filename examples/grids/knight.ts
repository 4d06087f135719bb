// Hover over `Game`. A number counts the mines that are a knight's move away, so a flood leaps over hidden cells.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<{ level: "beginner"; seed: 1; noGuess: true; grid: "knight" }, "e5 !e3 ?">;
