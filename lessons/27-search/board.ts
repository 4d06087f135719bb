// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { Everywhere, Mines, Row, WithNumbers } from "../named.js";
import type { NeverMines, Step } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { goal: "the last safe cells open" }>;

// Lesson 24's solver settled all but the last column.
type Settled = Exclude<Everywhere, `h${Row}`>;
type Safe = NeverMines<Steps, `${Clues}${Total}`>;
type Grid = Plot<[[Mines & Settled, "F"], WithNumbers<Settled | Safe>], "#">;

type Clues = " g1* g1. g2* g2. g2. g3* g3. g3. g5* g5. g5. g6* g6. g6. g7* g7. g7.";
type Total = " all* all* all. all. all. all. all. all.";
type Steps = [
  Step<"h1", "g1 g2 all ">,
  Step<"h2", "g1 g2 g3 all ">,
  Step<"h3", "g2 g3 all ">,
  Step<"h4", "g3 g5 all ">,
  Step<"h5", "g5 g6 all ">,
  Step<"h6", "g5 g6 g7 all ">,
  Step<"h7", "g6 g7 all ">,
  Step<"h8", "g7 all ">,
];
