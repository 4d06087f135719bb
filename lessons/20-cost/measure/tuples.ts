import type { FilledGrid, Flood } from "./baseline.js";

type Mines = [[8, 1], [8, 4], [8, 7], [1, 8], [4, 8], [7, 8]];

/** The view after a click on a1. */
export type Shown = Flood<Mines, FilledGrid<16, "#">, [[0, 0]]>;
