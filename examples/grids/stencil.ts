// Invent a game: edit the stencil, and hover over `Game`. The `o` is a cell, and each `x` one of its neighbors.
// Change the marks in opposite pairs, so that the picture is the same when turned half round.
import type { Minesweeper } from "typesweeper";

// biome-ignore format: a stencil is a picture
type Stencil = [
  ".x.",
  "xox",
  ".x.",
];

export type Game = Minesweeper<{ level: "beginner"; seed: 1; grid: Stencil }, "e5 ?">;
