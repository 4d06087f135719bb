// Hover `Board`. Your types fill it in.
import type { Drawing, Newest } from "../draw.js";
import type { FilledGrid, SetCell } from "../parts.js";
import type { MinesLeft, RevealWrapped } from "./exercise.js";

export type Board = Drawing<
  View,
  6,
  6,
  { says: ["mines left:", MinesLeft<Mines, View>]; goal: "the flood wraps round" }
>;

type View = Newest<[RevealWrapped<Mines, Flagged, [0, 2]>, Flagged]>;
type Flagged = SetCell<FilledGrid<6, "#">, [2, 0], "F">;
type Mines = [[2, 0], [2, 2], [2, 4], [5, 5]];
