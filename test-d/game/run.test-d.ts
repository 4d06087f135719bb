import { expectTypeOf } from "expect-type";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { RunEnd, RunOn, TakeRun } from "../../src/engine/game/run.js";

// The mines are a1 and d1 of two rows, and b1 is open.
type Field = FieldOf<GridOf<4, 2>, "a1" | "d1">;
type Taken<Moves extends string> = TakeRun<RunOn<Field, never, "b1">, Moves, "", never>;

// The last move is always left.
expectTypeOf<Taken<"!a1 c2 d2">>().toEqualTypeOf<RunEnd<"d2", "**", "a1", "b1" | "c2">>();

// A chord makes the flagged a1 a handled cell, but that is no open cell to chord on.
expectTypeOf<Taken<"!a1 +b1 +a1 d2">["rest"]>().toEqualTypeOf<"+a1 d2">();

// Beside a wrong flag on a2, the run leaves a chord and a reveal of that cell to the rules, and takes other moves.
type Beside<Moves extends string> = TakeRun<RunOn<Field, "a2", "b1">, Moves, "", "a1" | "a2">["rest"];
expectTypeOf<[Beside<"c2 +b1 d2">, Beside<"c2 a2 d2">]>().toEqualTypeOf<["+b1 d2", "a2 d2"]>();
