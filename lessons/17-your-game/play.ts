// Hover a game's name to see its board. To move, add to its string: "c2" reveals a cell, and "!c2" flags it.
import type { Minesweeper } from "./exercise.js";

export type Small = Minesweeper<{ level: 2; mines: 5; seed: "0000000111010001" }, "a1 a4">;

export type Large = Minesweeper<{ level: 3; mines: 10; seed: "1010110011100001" }, "h1">;
