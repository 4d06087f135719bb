// Hover `Board`. Your types fill it in.
import type { Drawing, Plot, SmallMines } from "../draw.js";
import type { FilledGrid, Flood } from "../parts.js";
import type { FirstMove, Flagged } from "./exercise.js";

export type Board = Drawing<
  Plot<[[Flags, "F"]], View>,
  4,
  4,
  { says: ["first move:", FirstMove<Moves>]; goal: "the 2 lost flags are back" }
>;

type Moves = ["a4", "!c3", "!c4"];
type View = Flood<SmallMines, FilledGrid<4, "#">, [[0, 3]]>;
type Flags = Flagged<Moves[1]> | Flagged<Moves[2]>;
