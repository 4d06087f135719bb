// Hover `Board`. Your types fill it in.
import type { Drawing } from "../draw.js";
import type { ShiftLeft, ShiftRight, Xor } from "./exercise.js";

export type Board = Drawing<MinesIn<Rows>, 7, 4, { goal: "one mine grows to a triangle" }>;

// Each row is the one above, shifted both ways, and the two xored.
type Rows = [Top, Grow<Top>, Grow<Grow<Top>>, Grow<Grow<Grow<Top>>>];
type Top = ["0", "0", "0", "1", "0", "0", "0"];
type Grow<Row> = Xor<ShiftLeft<Row, 1>, ShiftRight<Row, 1>>;

type MinesIn<Bits> = Bits extends "1" ? "B" : Bits extends "0" ? "_" : { [Key in keyof Bits]: MinesIn<Bits[Key]> };
