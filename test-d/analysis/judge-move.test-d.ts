import { expectTypeOf } from "expect-type";
import type { FatalVerdict, MoveVerdict } from "../../src/engine/analysis/judge-move.js";
import type { On } from "../support.js";

type Brief<Found> = Found extends { kind: infer Kind; risk: infer Risk; cell: infer Cell } ? [Kind, Risk, Cell] : Found;
type Row = ["*....*"];

expectTypeOf<Brief<MoveVerdict<On<Row, "b1">, "D1">>>().toEqualTypeOf<["forced", 33, "d1"]>();
expectTypeOf<MoveVerdict<On<Row, "b1">, "!a1" | "b1" | "z9">>().toEqualTypeOf<undefined>();

// A chord or a sweep is as good as the flags that it trusts, though these are right.
expectTypeOf<Brief<MoveVerdict<On<Row, "b1 !a1">, "+b1">>>().toEqualTypeOf<["forced", 50, "c1"]>();
expectTypeOf<Brief<MoveVerdict<On<Row, "b1 !a1">, "*">>>().toEqualTypeOf<["forced", 50, "c1"]>();
expectTypeOf<Brief<MoveVerdict<On<[".*..*.."], "a1 c1">, "*">>>().toEqualTypeOf<["safe", 0, "d1"]>();

// Here the sweep's first round is safe, and its second trusts the flag on e1.
expectTypeOf<MoveVerdict<On<[".*..**", "......"], "a1 a2 b2 c1 c2 !e1">, "*">["kind"]>().not.toEqualTypeOf<"safe">();

// A loss is judged by what was seen before it, and not by the cells that opened with the mine.
expectTypeOf<Brief<FatalVerdict<On<["*.", ".."], "b2 !b1 +b2">>>>().toEqualTypeOf<["forced", 33, "a1"]>();
