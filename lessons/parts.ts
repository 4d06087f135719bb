// The parts of the game that later lessons build on. They come from the solutions, so that you can start at any lesson.
// Once a lesson passes, change "solution" to "exercise" on its line, and the rest of the course runs on your own types.

export type { Bit, ColumnIndex, Flip, ToggleFlag, XorBit } from "./01-conditionals/solution.js";
export type { Cell } from "./02-infer/solution.js";
export type { Flatten, Keep } from "./03-recursion/solution.js";
export type { ArrayOf, Count, Next, PowerOfTwo, Previous, ToDecimal } from "./04-numbers/solution.js";
export type { ShiftLeft, ShiftRight, Xor } from "./05-bits/solution.js";
export type { Random, Roll } from "./06-xorshift/solution.js";
export type { DrawMines } from "./07-random-pairs/solution.js";
export type { CellAt, FilledGrid, SetCell } from "./08-set-bombs/solution.js";
export type { IsEmpty, Pairs, Without } from "./09-unions/solution.js";
export type { Uncover } from "./10-neighbors/solution.js";
export type { CountLong } from "./11-tail-recursion/solution.js";
export type { Flood } from "./12-flood/solution.js";
export type { Characters, Join, Words } from "./13-strings/solution.js";
export type { Move, ParseMove } from "./14-parsing/solution.js";
export type { Merge, Show } from "./15-drawing/solution.js";
export type { Play, Status } from "./16-rules/solution.js";
