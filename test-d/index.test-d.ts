// The public types, through tsd. Its `expectType` is exact only when tsd runs it: plain `tsc` lets `any` and `never`
// through. So every other file here uses expect-type's `toEqualTypeOf`, which is exact on any compiler.
import { expectError, expectNotAssignable, expectType } from "tsd";
import type { Game, MinesLeft, Minesweeper, NewGame, Play, Problem, Rows, Status, Trace } from "typesweeper";
import { type Corners, value } from "./support.js";

type Started = Play<NewGame<{ layout: Corners }>, "b1 !a1 +b1">;
expectType<["F10", "121", "###"]>(value<Rows<Started>>());
expectType<"playing">(value<Status<Started>>());
expectType<1>(value<MinesLeft<Started>>());
expectType<undefined>(value<Problem<Started>>());

expectType<"won">(value<Minesweeper<{ layout: Corners }, "c1 a3">["status"]>());
expectType<["d1", "c1 c2 d2", "b1 b2"]>(value<Trace<{ layout: ["*...", "*..."] }, "d1">[0]["waves"]>());

// A game comes from the engine alone, and a misspelt level does not compile.
expectNotAssignable<Game>({ status: "won" });
expectError(value<NewGame<{ level: "eazy" }>>());
