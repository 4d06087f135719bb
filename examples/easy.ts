// Hover over `Game` to see the board. Add a move to the string, and hover again.
//   c3 reveals, !c3 flags, +c3 chords, and a final ? asks for a hint.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<{ level: "easy"; seed: 1 }, "a1 !b3">;
