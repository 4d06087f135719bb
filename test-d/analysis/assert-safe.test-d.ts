import { expectTypeOf } from "expect-type";
import type { AssertSafe, Minesweeper } from "typesweeper";

type Puzzle = Minesweeper<{ position: ["###", "###", "121"]; mines: 3 }>;

// A safe cell comes back as it was given.
expectTypeOf<AssertSafe<Puzzle, "b2">>().toEqualTypeOf<"b2">();
expectTypeOf<AssertSafe<Puzzle, [1, 1]>>().toEqualTypeOf<[1, 1]>();

// @ts-expect-error a2 is a mine
export type Mine = AssertSafe<Puzzle, "a2">;
// @ts-expect-error a1 may well be safe, but nothing proves it
export type Lucky = AssertSafe<Puzzle, "a1">;
// @ts-expect-error a3 is open already
export type Open = AssertSafe<Puzzle, "a3">;
// @ts-expect-error `any` is no way round it
export type Cheat = AssertSafe<Puzzle, any>;
