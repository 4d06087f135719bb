// Hover `Board`. Your types fill it in.
import type { Drawing, LargeMines, Plot } from "../draw.js";
import type { Flatten } from "../parts.js";
import type { CountLong, Reverse } from "./exercise.js";

export type Board = Drawing<
  InRows<Reverse<Cells>>,
  8,
  8,
  { says: ["safe cells:", CountLong<Cells, "_">]; goal: "64 cells, turned half round" }
>;

type Cells = Flatten<Plot<[[LargeMines[number], "B"]], "_">>;

type InRows<List, Row extends unknown[] = [], Rows extends unknown[] = []> = Row["length"] extends 8
  ? InRows<List, [], [...Rows, Row]>
  : List extends [infer Head, ...infer Rest]
    ? InRows<Rest, [...Row, Head], Rows>
    : Rows;
