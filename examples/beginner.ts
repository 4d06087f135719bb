// Hover over `Game`. The final ? puts a hint above the board: play that cell, and ask again.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<{ level: "beginner"; seed: 42 }, "e5 !e3 ?">;
