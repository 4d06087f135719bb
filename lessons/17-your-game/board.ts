// Hover `Board`. Your types fill it in.
import type { Drawing, OwnOr, Plot } from "../draw.js";
import type { Minesweeper, NewView, PlaceMines } from "./exercise.js";

export type Board = OwnOr<Minesweeper<Large, "h1">, Drawing<Grid, 8, 8, { goal: "your own game, after h1" }>>;

type Large = { level: 3; mines: 10; seed: "1010110011100001" };
type Grid = Plot<[[PlaceMines<Large, [7, 0]>[number], "B"]], NewView<3>>;
