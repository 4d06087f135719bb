// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { Column, Mines, Row } from "../named.js";
import type { CountNames, Least, Minus } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { says: ["no flag yet:", Left]; goal: "each row's first mine flagged" }>;

type Grid = Plot<[[Flags, "F"], [Mines, "B"]], "_">;
type Flags = { [Line in Row]: `${Least<MinedColumns<Line>, "a">}${Line}` }[Row];
type Left = Minus<"**********", CountNames<MinedRows, "1">>;

type MinedColumns<Line extends Row, Name = Column> = Name extends Column
  ? `${Name}${Line}` extends Mines
    ? Name
    : never
  : never;
type MinedRows = Mines extends `${Column}${infer Line}` ? Line : never;
