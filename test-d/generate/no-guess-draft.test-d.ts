import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type {
  Draft,
  PickCell,
  PutMine,
  Shift,
  ShiftOutOfSight,
  TakeMine,
} from "../../src/engine/generate/no-guess-draft.js";
import type { NextWord } from "../../src/engine/random/word.js";

// This word's first cell on a 3×3 board is a2: the next word is 00042021, whose first bytes are 0 and 4.
type Word = "00000001";
type Square = GridOf<3, 3>;

// A pick starts at that cell, goes right past taken cells, and goes down past full rows and round the edge.
expectTypeOf<PickCell<Square, never, Word>>().toEqualTypeOf<"a2">();
expectTypeOf<PickCell<Square, "a2", Word>>().toEqualTypeOf<"b2">();
expectTypeOf<PickCell<Square, `${"a" | "b" | "c"}${2 | 3}`, Word>>().toEqualTypeOf<"a1">();
expectTypeOf<PickCell<Square, Square["cells"], Word>>().toBeNever();

// Putting a mine uses up the word. Taking one does not.
expectTypeOf<PutMine<Draft<"a1", Word>, "b1">>().toEqualTypeOf<Draft<"a1" | "b1", NextWord<Word>>>();
expectTypeOf<TakeMine<Draft<"a1" | "b1", Word>, "a1">>().toEqualTypeOf<Draft<"b1", Word>>();

// With only a1 open, the first mine that it touches goes to a cell that it does not.
expectTypeOf<ShiftOutOfSight<Square, Draft<"b1" | "b2", Word>, "a1">>().toEqualTypeOf<Shift<"b1", "c2">>();

// From the middle every cell is in sight, so the mine has nowhere to go.
expectTypeOf<ShiftOutOfSight<Square, Draft<"b1", Word>, "b2">>().toEqualTypeOf<Shift<"b1", never>>();

// On `..*.` the only mine is proved, so there is none to shift.
expectTypeOf<ShiftOutOfSight<GridOf<4, 1>, Draft<"c1", Word>, "a1" | "b1" | "c1">>().toEqualTypeOf<
  Shift<never, never>
>();
