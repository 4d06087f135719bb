// Hover `Board`. Your types fill it in.
import type { Drawing, Plot, SmallMines } from "../draw.js";
import type { Cell, FilledGrid, Flood } from "../parts.js";
import type { ParseMove } from "./exercise.js";

export type Board = Drawing<
  Plot<[[Flag, "F"]], Revealed>,
  4,
  4,
  { says: ParseMove<"e1", Hidden>; goal: "a4 !c3 obeyed, e1 refused" }
>;

type Hidden = FilledGrid<4, "#">;
type Revealed =
  ParseMove<"a4", Hidden> extends { kind: "reveal"; cell: infer Where extends Cell }
    ? Flood<SmallMines, Hidden, [Where]>
    : Hidden;
type Flag = ParseMove<"!c3", Hidden> extends { kind: "flag"; cell: infer Where } ? Where : never;
