// Hover over `Game`. A seed can be text, so a date makes a board of the day.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<
  { level: "intermediate"; seed: "2026-12-25"; theme: "emoji" },
  "h8 h3 d1 c1 c2 a2 a1 k2 l4"
>;
