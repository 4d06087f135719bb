import { expectTypeOf } from "expect-type";
import type { Cells } from "typesweeper";
import type { Face, NumberFace } from "../../src/engine/board/faces.js";
import type { On } from "../support.js";

// Every cell of a lost game shows one of the faces.
expectTypeOf<Cells<On<["*..*."], "b1 !c1 +b1">, Face>>().toEqualTypeOf<"a1" | "b1" | "c1" | "d1" | "e1">();
expectTypeOf<Cells<On<["*..*."], "b1 !c1 +b1">, NumberFace>>().toEqualTypeOf<"b1">();
