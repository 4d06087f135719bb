// Hover `Board`. Your types fill it in.
import type { AllCells, Drawing, LargeMines, Newest, Plot } from "../draw.js";
import type { MinesAround, Uncover } from "./exercise.js";

export type Board = Drawing<Plot<[Shown<AllCells<8>>], "#">, 8, 8, { goal: "every cell shows its number" }>;

type Shown<Where extends [number, number]> = Where extends unknown
  ? [Where, Newest<[Uncover<LargeMines, Where>, MinesAround<LargeMines, Where>, "#"]>]
  : never;
